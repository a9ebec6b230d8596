#pragma once

#include "formats/SymbolLegend.h"

#include <QTableWidget>

namespace clew::ui {

/// Each symbol or colour of a file, with its count and a menu for its role.
class SymbolTable : public QTableWidget {
    Q_OBJECT

public:
    SymbolTable();

    void setSymbols(std::vector<FoundSymbol> symbols);
    const std::vector<FoundSymbol>& symbols() const { return m_symbols; }

signals:
    void edited();

private:
    void choose(int row, int entry);
    void showRoles();

    std::vector<FoundSymbol> m_symbols;
};

} // namespace clew::ui
