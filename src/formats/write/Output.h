#pragma once

#include <functional>
#include <string>
#include <string_view>

class QIODevice;

namespace clew {

/// Somewhere to put bytes.
class Output {
public:
    virtual ~Output() = default;
    /// Throws Error, naming the place and the cause, when the bytes cannot be written.
    virtual void write(std::string_view bytes) = 0;
};

/// Passes each piece to a function.
class ForwardedOutput : public Output {
public:
    explicit ForwardedOutput(std::function<void(std::string_view)> take) : m_take(std::move(take))
    {
    }
    void write(std::string_view bytes) override { m_take(bytes); }

private:
    std::function<void(std::string_view)> m_take;
};

class StringOutput : public Output {
public:
    void write(std::string_view bytes) override { m_text += bytes; }
    const std::string& text() const { return m_text; }

private:
    std::string m_text;
};

/// A file that is being saved.
class FileOutput : public Output {
public:
    /// For Qt's own writers. A write that fails there also fails the save.
    virtual QIODevice& device() = 0;
};

/// Saves atomically: if `fill` throws, or the disk is full, or the program is
/// killed, a file that was there stays as it was. Throws Error.
void saveFile(const std::string& path, const std::function<void(FileOutput&)>& fill);

} // namespace clew
