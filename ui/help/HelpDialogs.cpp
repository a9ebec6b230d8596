#include "ui/help/HelpDialogs.h"

#include <QApplication>
#include <QMessageBox>

namespace clew::ui {
namespace {

void showPage(QWidget& window, const QString& title, const QString& html,
              const QPixmap& picture = {})
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, html, QMessageBox::Close, &window);
    box->setIconPixmap(picture);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QString helpSection(const QString& title, const QList<std::pair<QString, QString>>& rows)
{
    QString html = "<tr><td colspan=2 style='padding-top:8px'><b>" + title + "</b></td></tr>";
    for (const auto& [keys, effect] : rows) {
        html += "<tr><td style='padding-right:20px'><nobr>" + keys + "</nobr></td><td><nobr>" +
                effect + "</nobr></td></tr>";
    }
    return html;
}

} // namespace

void showKeys(QWidget& window)
{
    const auto tr = [](const char* text) { return QObject::tr(text); };
    showPage(
        window, tr("Keys and Mouse"),
        "<table>" +
            helpSection(tr("Running"),
                        {{tr("Ctrl+G, Ctrl+Return"), tr("generate, solve")},
                         {tr("Space"), tr("play or pause")},
                         {tr("Left, Right"), tr("one step back or forward")},
                         {tr("Up, Down"), tr("one line of your lab back or forward")},
                         {tr("Home, End"), tr("the start or the end of the run")},
                         {tr("[ and ]"), tr("slower, faster")},
                         {tr("Page Down, Page Up"),
                          tr("one step; at the end of the run, the next lesson")}}) +
            helpSection(
                tr("Looking"),
                {{tr("Wheel or pinch, drag"), tr("zoom, pan")},
                 {tr("Click, or Ctrl+arrow"), tr("select a cell, and see what happens to it")},
                 {tr("F9, or click a line"), tr("pause at that cell or line")},
                 {tr("F8"), tr("run to the next breakpoint")},
                 {tr("Esc"), tr("cancel, or go back to the maze")}}) +
            helpSection(tr("Walking the maze (F7)"),
                        {{tr("Arrows, or drag"), tr("walk; Backspace goes back")},
                         {tr("Q, E, Z, C"), tr("walk diagonally")}}) +
            helpSection(tr("Editing (Ctrl+E)"),
                        {{tr("Click or drag"), tr("draw or erase; move the start or a goal")},
                         {tr("Right button"), tr("erase")},
                         {tr("Ctrl+drag"), tr("pan")},
                         {tr("Arrows"), tr("move the cursor")},
                         {tr("Shift+arrow"), tr("draw or erase the wall on that side")},
                         {tr("1 to 6"), tr("draw or erase a side of a cell that is not square")},
                         {tr("M, B, S, G"), tr("mud, solid block, start, goal")}}) +
            "</table>");
}

void showAbout(QWidget& window)
{
    showPage(window, QObject::tr("About Clew"),
             QObject::tr("<h3>Clew %1</h3><p>Generates mazes and solves them in front of you, step "
                         "by step.</p><p>© The Clew authors, under the MIT licence. Built with "
                         "Qt %2.</p>")
                 .arg(QApplication::applicationVersion(), qVersion()),
             window.windowIcon().pixmap(64));
}

} // namespace clew::ui
