#pragma once

#include "export/Figure.h"
#include "formats/write/Output.h"

namespace clew {

/// A drawing with more cells would take hundreds of megabytes, which no viewer opens.
inline constexpr std::int64_t mostDrawnCells = std::int64_t{2048} * 2048;

void writePng(FileOutput& output, const Figure& figure, const Snapshot& snapshot,
              const Progress& progress);
void writeSvg(FileOutput& output, const Figure& figure, const Snapshot& snapshot,
              const Progress& progress);
void writePdf(FileOutput& output, const Figure& figure, const Snapshot& snapshot,
              const Progress& progress);

bool canWriteGif();
/// Returns the last step that it shows.
Step writeGif(Output& output, const Figure& figure, const Subject& subject, double seconds,
              const Progress& progress);

/// Receives bytes from a C library. An exception must not pass through C code, so it is stored.
class Sink {
public:
    explicit Sink(Output& output) : m_output(output) {}

    void write(const unsigned char* bytes, std::size_t count) noexcept
    {
        try {
            if (!m_failure) {
                m_output.write({reinterpret_cast<const char*>(bytes), count});
            }
        } catch (...) {
            m_failure = std::current_exception();
        }
    }

    /// Call it once the library has returned.
    void rethrow() const
    {
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
    }

private:
    Output& m_output;
    std::exception_ptr m_failure;
};

} // namespace clew
