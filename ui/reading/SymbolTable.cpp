#include "ui/reading/SymbolTable.h"

#include "ui/Strings.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QHeaderView>
#include <QPainter>

namespace clew::ui {
namespace {

enum SymbolColumn : std::uint8_t { NameColumn, CountColumn, RoleColumn };

/// The menu has these, and then an entry for each cost above the plain one.
using SymbolRole = clew::Legend::Role;
constexpr std::array menuRoles = {SymbolRole::Wall, SymbolRole::Floor, SymbolRole::Start,
                                  SymbolRole::Goal};
constexpr int firstCostEntry = menuRoles.size();

QTableWidgetItem* itemOfSymbol(const QString& name)
{
    auto* item = new QTableWidgetItem(name == " " ? SymbolTable::tr("space") : name);
    if (name != " ") {
        item->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    }
    if (const QColor colour(name); name.startsWith('#') && colour.isValid()) {
        QPixmap swatch(32, 32);
        swatch.fill(Qt::gray);
        QPainter(&swatch).fillRect(2, 2, 28, 28, colour);
        item->setIcon(swatch);
    }
    return item;
}

} // namespace

SymbolTable::SymbolTable() : QTableWidget(0, 3)
{
    setObjectName("symbols");
    setAccessibleName(tr("Symbols"));
    setHorizontalHeaderLabels({tr("Symbol"), tr("Count"), tr("Means")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    verticalHeader()->hide();
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setShowGrid(false);
}

void SymbolTable::setSymbols(std::vector<FoundSymbol> symbols)
{
    m_symbols = std::move(symbols);
    std::ranges::sort(m_symbols, std::greater(), [](const FoundSymbol& symbol) {
        return std::pair(symbol.count, symbol.name);
    });
    setRowCount(static_cast<int>(m_symbols.size()));
    for (int row = 0; row < rowCount(); ++row) {
        setItem(row, NameColumn, itemOfSymbol(qstr(m_symbols[row].name)));
        setItem(row, CountColumn, new QTableWidgetItem(numberText(m_symbols[row].count)));
        item(row, NameColumn)->setTextAlignment(Qt::AlignCenter);
        item(row, CountColumn)->setTextAlignment(Qt::AlignCenter);
        auto* menu = new QComboBox;
        menu->setAccessibleName(tr("What %1 means").arg(item(row, NameColumn)->text()));
        menu->addItems({tr("Wall"), tr("Floor"), tr("Start"), tr("Goal")});
        for (int cost = plainCost + 1; cost <= maxCost; ++cost) {
            menu->addItem(tr("Costs %1").arg(cost));
        }
        menu->setMaxVisibleItems(menu->count());
        connect(menu, &QComboBox::activated, this, [this, row](int entry) { choose(row, entry); });
        setCellWidget(row, RoleColumn, menu);
    }
    showRoles();
}

void SymbolTable::choose(int row, int entry)
{
    const SymbolRole role = entry < firstCostEntry ? menuRoles[entry] : SymbolRole::Floor;
    for (FoundSymbol& other : m_symbols) { // A maze has one start.
        other.role =
            role == SymbolRole::Start && other.role == role ? SymbolRole::Floor : other.role;
    }
    m_symbols[row].role = role;
    m_symbols[row].cost = plainCost + std::max(0, entry + 1 - firstCostEntry);
    showRoles();
    emit edited();
}

void SymbolTable::showRoles()
{
    for (int row = 0; row < rowCount(); ++row) {
        FoundSymbol& symbol = m_symbols[row];
        symbol.role = symbol.role == SymbolRole::None ? SymbolRole::Floor : symbol.role;
        const auto entry = symbol.role == SymbolRole::Floor && symbol.cost != plainCost
                               ? firstCostEntry + symbol.cost - plainCost - 1
                               : std::ranges::find(menuRoles, symbol.role) - menuRoles.begin();
        qobject_cast<QComboBox*>(cellWidget(row, RoleColumn))
            ->setCurrentIndex(static_cast<int>(entry));
    }
}

} // namespace clew::ui
