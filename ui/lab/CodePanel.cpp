#include "ui/lab/CodePanel.h"

#include "ui/lab/SourcePanel.h"
#include "ui/panels/PseudocodePanel.h"

namespace clew::ui {

CodePanel::CodePanel(LineDebugger& debugger)
{
    Inspection& inspection = debugger.inspection();
    addWidget(new PseudocodePanel(inspection));
    addWidget(new SourcePanel(debugger));
    const auto refresh = [this, &inspection, &debugger] {
        setCurrentIndex(inspection.track().plan().authored && debugger.sources() ? 1 : 0);
        setWindowTitle(currentWidget()->windowTitle());
    };
    connect(&inspection, &Inspection::trackChanged, this, refresh);
    connect(widget(0), &QWidget::windowTitleChanged, this, refresh);
    connect(widget(1), &QWidget::windowTitleChanged, this, refresh);
    refresh();
}

} // namespace clew::ui
