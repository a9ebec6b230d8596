#include "cli/Headless.h"

#include "platform/Platform.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace clew::cli {

Headless::Headless()
{
    static char name[] = "clew";
    static char* arguments[] = {name, nullptr};
    platform::avoidDisplay();
    // Hides Qt's warnings, such as the one about a missing runtime folder, which is not needed.
    QLoggingCategory::setFilterRules("*.warning=false");
    m_application = std::make_unique<QGuiApplication>(m_argumentCount, arguments);
}

Headless::~Headless() = default;

} // namespace clew::cli
