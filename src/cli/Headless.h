#pragma once

#include <memory>

class QGuiApplication;

namespace clew::cli {

/// While it lives, text can be painted. It needs no display, and prints nothing of its own.
class Headless {
public:
    Headless();
    ~Headless();

private:
    int m_argumentCount = 1;
    std::unique_ptr<QGuiApplication> m_application;
};

} // namespace clew::cli
