#pragma once

namespace clew::platform {

/// While this object exists, the C library treats the calling thread's text as UTF-8, whatever the
/// user's locale is. Otherwise libarchive drops any name that the locale cannot encode.
class Utf8Locale {
public:
    Utf8Locale();
    ~Utf8Locale();
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;

private:
    [[maybe_unused]] void* m_earlier = nullptr;
};

} // namespace clew::platform
