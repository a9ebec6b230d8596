#pragma once

#include <QJsonObject>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace clew {

struct Ran {
    int status = -1; ///< -1 if it crashed.
    std::string out;
    std::string err;

    QJsonObject json() const;
};

/// Runs the real program, without a display, in an empty folder of its own.
class Clew : public testing::Test {
protected:
    /// The arguments are split as a shell would: at spaces, except inside double quotes.
    Ran clew(const std::string& arguments, const std::string& input = {}) const;
    /// A line for `sh -c`, in which $CLEW is the program.
    Ran shell(const std::string& line) const;

    QString path(const std::string& name) const;
    /// Makes any folders that the name needs.
    void write(const std::string& name, const std::string& bytes) const;
    std::string read(const std::string& name) const;

    /// Expects status 2, no output, and one line of message that holds `cause`.
    void expectRefusal(const std::string& arguments, const std::string& cause,
                       const std::string& input = {}) const;

private:
    Ran run(const QString& program, const QStringList& arguments, const std::string& input) const;

    QTemporaryDir m_folder;
};

} // namespace clew
