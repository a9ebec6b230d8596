#ifdef _WIN32

#include "platform/Utf8Locale.h"

namespace clew::platform {

// Here libarchive keeps names in UTF-16, whatever the locale.
Utf8Locale::Utf8Locale() = default;
Utf8Locale::~Utf8Locale() = default;

} // namespace clew::platform

#endif
