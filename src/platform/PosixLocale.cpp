#ifndef _WIN32

#include "platform/Utf8Locale.h"

#include <clocale>

#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace clew::platform {

Utf8Locale::Utf8Locale()
{
#ifdef __APPLE__
    constexpr const char* name = "UTF-8";
#else
    constexpr const char* name = "C.UTF-8";
#endif
    static auto* const utf8 = newlocale(LC_CTYPE_MASK, name, nullptr);
    m_earlier = uselocale(utf8);
}

Utf8Locale::~Utf8Locale()
{
    uselocale(static_cast<locale_t>(m_earlier));
}

} // namespace clew::platform

#endif
