// Changes that mean nothing to a program must mean nothing to its mark.

#include "check/lab/Labs.h"
#include "check/run/java/JavaFile.h"
#include "maze/Random.h"

#include <QRegularExpression>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <map>

namespace clew {
namespace {

using LabFiles = std::map<std::string, std::string>;

/// Names that might be taken for something else.
constexpr std::array misleadingNames = {"clew",      "onRightPath", "northern",   "endless",
                                        "startTime", "solveLater",  "visitCount", "bottomless",
                                        "genre",     "queueing",    "rowdy",      "Probe",
                                        "finish2",   "cellar",      "westward",   "exitCode"};

class RewritingLabTest : public LabTest {
protected:
    static Verdict checkedFiles(const LabFiles& files)
    {
        const ScratchFolder folder;
        for (const auto& [name, text] : files) {
            writeLabFile(folder.path() + '/' + name, text);
        }
        return checked(folder.path());
    }

    bool chance() { return m_random.below(2) == 0; }

    std::string freshName()
    {
        const char* const name = misleadingNames[m_random.below(misleadingNames.size())];
        return m_used[name]++ == 0 ? name : fmt::format("{}{}", name, m_used[name]);
    }

    void renameSome(LabFiles& files, std::initializer_list<const char*> names)
    {
        for (const char* name : names) {
            const QString fresh = QString::fromStdString(freshName());
            const bool isRenamed = chance();
            for (auto& [file, text] : files) {
                const QRegularExpression word(QString("\\b%1\\b").arg(name));
                text = isRenamed ? QString::fromStdString(text).replace(word, fresh).toStdString()
                                 : text;
            }
        }
    }

    LabFiles rewritten(LabText lab)
    {
        m_used.clear();
        const bool isSwing = lab.lab() == Lab::Swing;
        lab.section("members", fmt::format("int {} = 3; Cell[][] {}; void {}() {{ for (int i = 0; "
                                           "i < 5; i++) System.out.println(i); }}",
                                           freshName(), freshName(), freshName()));
        if (chance()) {
            lab.change(
                isSwing ? "Cell here = stack.peek();" : "int[] here = queue.remove();",
                std::string("try { Thread.sleep(7); } catch (InterruptedException e) {} for (int i "
                            "= 0; i < 99999999; i++); ") +
                    (isSwing ? "Cell here = stack.peek();" : "int[] here = queue.remove();"));
        }
        std::string cell = shippedCell(lab.lab());
        cell.insert(cell.find('{', cell.find("class Cell")) + 1,
                    fmt::format("boolean {} = true;", freshName()));
        LabFiles files = {{lab.fileName(), lab.text()}, {"Cell.java", cell}};
        if (isSwing) {
            renameSome(files,
                       {"solveMaze", "genDFSMaze", "northWall", "southWall", "eastWall", "westWall",
                        "maze", "rows", "stack", "visited", "join", "start", "finish", "row"});
        } else {
            renameSome(files, {"solveMaze", "makeMaze", "printMaze", "getRight", "right",
                               "getBottom", "bottom", "visited", "getVisited", "maze", "rows",
                               "cols", "first", "last", "queue"});
        }
        LabFiles placed;
        const bool isPackaged = chance();
        for (const auto& [name, text] : files) {
            placed[(isPackaged ? "src/term/four/" : "") + name] =
                (isPackaged ? "package term.four; " : "") + text;
        }
        if (chance()) {
            placed["Hangman.java"] = "class Hangman { void solveMaze() { does not compile";
        }
        return placed;
    }

private:
    static std::string shippedCell(Lab lab)
    {
        return shippedJava(fmt::format("{}/Cell.java", nameOf(lab))).value();
    }

    Random m_random{20};
    std::map<std::string, int> m_used;
};

TEST_F(RewritingLabTest, HarmlessRewritesKeepFullMarks)
{
    for (int round = 0; round < 5; ++round) {
        for (const LabText& lab : {swingLab(), terminalLab()}) {
            const LabFiles files = rewritten(lab);
            const Verdict verdict = checkedFiles(files);
            EXPECT_TRUE(verdict.passed() &&
                        verdict.points() == (lab.lab() == Lab::Swing ? 105 : 85))
                << verdictsOf(verdict) << ' ' << jsonOf(verdict).dump() << files.rbegin()->second;
        }
    }
}

TEST_F(RewritingLabTest, ARightCopyThatNothingUsesEarnsNothing)
{
    struct Mistake {
        LabText lab;
        const char* right;
        const char* wrong;
    };
    for (const auto& [lab, right, wrong] :
         {Mistake{swingLab(), "!here.northWall &&", "!here.southWall &&"},
          Mistake{swingLab(), "Color.GRAY", "Color.GREEN"},
          Mistake{terminalLab(), " && !isWall(here, row, col)", ""},
          Mistake{terminalLab(), "break;", "continue;"}}) {
        const std::string& text = lab.text();
        const std::size_t from = text.find("public void solveMaze");
        std::string method = text.substr(from, text.find("//<members") - from);
        method.replace(method.find("solveMaze"), 9, chance() ? "solveMazeOld" : "solve");
        const LabText broken = LabText(lab).change(right, wrong).section("members", method);

        const std::string name = lab.fileName().substr(0, lab.fileName().find('.'));
        const std::string other = name + (chance() ? "Old" : "2");
        const Verdict verdict = checkedFiles(
            {{lab.fileName(), broken.text()},
             {other + ".java",
              QString::fromStdString(text).replace(name.c_str(), other.c_str()).toStdString()}});
        EXPECT_EQ(nameOf(partOf(verdict, "solver").result), "failed") << wrong << verdict.review();
    }
}

} // namespace
} // namespace clew
