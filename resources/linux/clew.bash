# shellcheck shell=bash
# Bash completion for clew. Commands, flags and the names of algorithms and formats come from the
# program itself, so they are those of the version that is installed.

# _clew_names PROGRAM KIND [TEXT]: the names that `clew list` gives on the lines that hold TEXT.
_clew_names() {
    "$1" list | awk -v kind="$2" -v text="${3:-.}" '$1 == kind && $0 ~ text { print $2 }'
}

# _clew_values PROGRAM FLAG
_clew_values() {
    case $2 in
    --generator) _clew_names "$1" generator ;;
    --solver) _clew_names "$1" solver ;;
    --from) _clew_names "$1" format ;;
    --format) _clew_names "$1" format 'written[)]$' ;;
    --check) echo dfs bfs ;;
    --mark) echo path visited ;;
    --kind) echo mazes tracing ;;
    --paper) echo a4 letter ;;
    --per-page) echo 1 2 4 6 ;;
    esac
}

_clew() {
    local program=${1/#\~\//$HOME/} word=$2 before=$3 command='' place
    COMPREPLY=()
    for ((place = 1; place < COMP_CWORD; place++)); do
        if [[ ${COMP_WORDS[place]} == -- ]]; then
            # Someone's own program, and then files.
            ((place + 1 == COMP_CWORD)) && mapfile -t COMPREPLY < <(compgen -c -- "$word")
            return 0
        fi
    done
    # Bash splits --solver=bfs into three words.
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}

    local commands flags choices=''
    commands=$("$program" --help 2>/dev/null | sed -nE '/^Commands:/,/^$/s/^  ([a-z]+) .*/\1/p')
    [[ -n $commands ]] || return 0
    ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands" && command=${COMP_WORDS[1]}
    # A line for each flag, such as "-o,--output FILE".
    flags=$("$program" ${command:+"$command"} --help | sed -nE 's/^  (-[^ ]+( [^ ]+)?).*/\1/p')

    if [[ $before == -* && $flags =~ (^|[,$'\n'])"$before"(,[a-z-]+)*\ ([^$'\n']+) ]]; then
        [[ ${BASH_REMATCH[3]} == FILE ]] && return 0
        choices=$(_clew_values "$program" "$before")
        compopt +o default 2>/dev/null
    elif [[ $word == -* ]]; then
        choices=$(grep -oE -- '--[a-z-]+' <<<"$flags")
    elif ((COMP_CWORD == 1)); then
        choices=$commands
    elif ((COMP_CWORD == 2)); then
        case $command in
        check | grade) choices='dfs bfs printout' ;;
        starter) choices='java python cpp' ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

# Where nothing is offered, bash completes the names of files.
complete -o default -F _clew clew
