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
    // Such as that there is no runtime folder, which nothing here needs.
    QLoggingCategory::setFilterRules("*.warning=false");
    m_application = std::make_unique<QGuiApplication>(m_argumentCount, arguments);
}

Headless::~Headless() = default;

} // namespace clew::cli
