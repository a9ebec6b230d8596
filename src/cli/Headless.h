#pragma once

#include <memory>

class QGuiApplication;

namespace clew::cli {

/// Text can be painted while this object exists. It needs no display, and prints nothing.
class Headless {
public:
    Headless();
    ~Headless();

private:
    int m_argumentCount = 1;
    std::unique_ptr<QGuiApplication> m_application;
};

} // namespace clew::cli
