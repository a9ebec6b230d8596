#include "check/assignment/PrintedLists.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <utility>

namespace clew {
namespace {

/// What is between two items of a list, from the strongest link to the weakest.
enum class ListLink {
    SameLine,
    NextLine,
    Label, ///< Words that come before other items too, such as "Step 4:".
    None,
};

/// Cuts the matches of `item` into lists, once for each kind of link. `add` reads one match.
template <typename Item, typename Reader>
void addLists(const QString& text, const QString& item, std::vector<std::vector<Item>>& lists,
              const Reader& add)
{
    static const QRegularExpression digits(R"(\d+)");
    static const QRegularExpression punctuation(R"(\A(?!.*\n *\n)[-\s,;:.>=→'"()\[\]{}<|]*\z)",
                                                QRegularExpression::DotMatchesEverythingOption);
    std::vector<std::pair<QString, std::vector<Item>>> found; // Each with the text before it.
    std::map<QString, int> timesSeen;
    qsizetype end = 0;
    for (const auto& match : QRegularExpression(item).globalMatch(text)) {
        const QString before = text.mid(end, match.capturedStart() - end).replace(digits, "0");
        end = match.capturedEnd();
        ++timesSeen[before];
        add(match, found.emplace_back(before, std::vector<Item>()).second);
    }
    for (const ListLink weakest : {ListLink::SameLine, ListLink::NextLine, ListLink::Label}) {
        std::vector<Item> list;
        const auto keep = [&] {
            if (!list.empty()) {
                lists.push_back(std::exchange(list, {}));
            }
        };
        for (const auto& [before, items] : found) {
            const ListLink link =
                punctuation.match(before).hasMatch()
                    ? (before.contains('\n') ? ListLink::NextLine : ListLink::SameLine)
                : timesSeen[before] > 1 || found.size() == 2 ? ListLink::Label
                                                             : ListLink::None;
            if (link > weakest) {
                keep();
            }
            list.insert(list.end(), items.begin(), items.end());
        }
        keep();
    }
}

QString textOfOutput(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

} // namespace

std::vector<std::vector<Cell>> cellListsIn(std::string_view text)
{
    const QString number = R"((?<![\d.])(-?\d{1,6})(?!\.?\d))";
    const QString label = R"((?:\b[A-Za-z]{1,6} ?[=:]? ?)?)";
    std::vector<std::vector<Cell>> lists;
    for (const QString& pair : {
             QString(R"([(\[{<] *%2%1 *[,; ] *%2%1 *[)\]}>])").arg(number, label),
             QString(R"(\[%1\]\[%1\])").arg(number),
             QString(R"((?i)\b(?:row|r|x|y|i)\W{0,3}?%1\W{1,3}(?:column|col|c|y|x|j)\W{0,3}?%1)")
                 .arg(number),
             QString(R"(%1 ?, ?%1)").arg(number),
             QString(R"(%1[ \t:]+%1)").arg(number),
         }) {
        addLists(textOfOutput(text), pair, lists,
                 [](const QRegularExpressionMatch& match, std::vector<Cell>& cells) {
                     cells.push_back({match.captured(1).toInt(), match.captured(2).toInt()});
                 });
    }
    return lists;
}

std::vector<std::vector<Direction>> moveListsIn(std::string_view text, std::string_view letters)
{
    std::vector<std::vector<Direction>> lists;
    const QString given = textOfOutput(letters);
    for (const QString& four :
         {given, given == given.toUpper() ? given.toLower() : given.toUpper()}) {
        const QString item = QString(R"((?<![\p{L}\d])(?<!\p{L}')[%1]+(?![\p{L}\d]))")
                                 .arg(QRegularExpression::escape(four));
        addLists(textOfOutput(text), item, lists,
                 [&](const QRegularExpressionMatch& match, std::vector<Direction>& moves) {
                     for (const char32_t letter : match.captured().toStdU32String()) {
                         moves.push_back(compass.at(four.toStdU32String().find(letter)));
                     }
                 });
    }
    addLists(textOfOutput(text), R"((?i)\b(?:(north|up)|(south|down)|(east|right)|(west|left))\b)",
             lists, [](const QRegularExpressionMatch& match, std::vector<Direction>& moves) {
                 moves.push_back(compass.at(match.lastCapturedIndex() - 1));
             });
    return lists;
}

std::vector<int> numbersIn(std::string_view text)
{
    static const QRegularExpression number(R"((?<![\d.])(-?\d{1,9})(?:\.0+)?(?!\.?\d))");
    std::vector<int> numbers;
    for (const auto& match : number.globalMatch(textOfOutput(text))) {
        numbers.push_back(match.captured(1).toInt());
    }
    return numbers;
}

} // namespace clew
