/* A maze lab for the tests, in the format of the built-in assignment "dante". */
#include <stdio.h>
#include <string.h>

static char maze[64][64];
static int rows;
static int cols;

static int walk(int row, int col)
{
    if (row < 0 || col < 0 || row >= rows || col >= cols || maze[row][col] != '*') {
        return 0;
    }
    maze[row][col] = 'o';
    if ((row == rows - 1 && col == cols - 1) || walk(row + 1, col) || walk(row, col + 1) ||
        walk(row - 1, col) || walk(row, col - 1)) {
        return 1;
    }
    maze[row][col] = '-';
    return 0;
}

int main(int count, char** words)
{
    FILE* file = count == 2 ? fopen(words[1], "r") : NULL;
    while (file != NULL && fscanf(file, "%63s", maze[rows]) == 1) {
        ++rows;
    }
    cols = (int)strlen(maze[0]);
    if (!walk(0, 0)) {
        puts("no solution found");
        return 0;
    }
    for (int row = 0; row < rows; ++row) {
        puts(maze[row]);
    }
    return 0;
}
