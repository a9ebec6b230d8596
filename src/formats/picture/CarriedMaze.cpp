#include "formats/picture/CarriedMaze.h"

#include "formats/Readers.h"
#include "formats/write/Writers.h"
#include "maze/Error.h"

#include <QByteArray>
#include <QtEndian>
#include <fmt/core.h>

#include <algorithm>

namespace clew {
namespace {

constexpr std::size_t textPerPart = std::size_t{1} << 16;
/// The largest maze has a digit for each cell's sides and one for its cost, of half a byte each.
constexpr std::size_t mostCarriedBytes = maxCells + maxCells / 4;
constexpr std::size_t mostParts = 4 * maxCells / textPerPart;

/// The text of a part, or nothing if it is damaged. A part begins with the length of its text.
QByteArray unpacked(const std::string& part)
{
    if (part.size() <= 4 || part.size() > 2 * textPerPart ||
        qFromBigEndian<quint32>(part.data()) > textPerPart) {
        return {};
    }
    const QByteArray text = qUncompress(reinterpret_cast<const uchar*>(part.data()),
                                        static_cast<qsizetype>(part.size()));
    return std::cmp_greater(text.size(), textPerPart) ? QByteArray() : text;
}

} // namespace

void Seal::addText(std::string_view text)
{
    for (const char letter : text) {
        if (letter > ' ' && letter <= '~') {
            add(static_cast<unsigned char>(letter));
        }
    }
}

std::string Seal::text() const
{
    return fmt::format("{:016x}", m_state);
}

void packMaze(const Maze& maze, const std::function<void(std::string_view)>& take,
              const Progress& progress)
{
    std::string text;
    const auto flush = [&] {
        const std::size_t length = std::min(text.size(), textPerPart);
        const QByteArray part = qCompress(reinterpret_cast<const uchar*>(text.data()),
                                          static_cast<qsizetype>(length), 1);
        if (part.isEmpty()) {
            throw std::bad_alloc();
        }
        take({part.constData(), static_cast<std::size_t>(part.size())});
        text.erase(0, length);
    };
    ForwardedOutput packer([&](std::string_view bytes) {
        for (text += bytes; text.size() > textPerPart;) {
            flush();
        }
    });
    writeClew(maze, packer, {.progress = progress});
    flush();
}

void CarriedMaze::addPart(std::string_view part, const Source& source)
{
    m_bytes += part.size();
    if (m_bytes > mostCarriedBytes || m_parts.size() == mostParts) {
        source.fail("there is far more data than a picture of any maze needs");
    }
    m_parts.emplace_back(part);
}

std::optional<Reading> CarriedMaze::read(const Progress& progress) const
{
    if (!m_sealed || !isPresent()) {
        return std::nullopt;
    }
    std::size_t next = 0;
    QByteArray text;
    Source source("", [&](std::span<char> buffer) {
        if (text.isEmpty() && next < m_parts.size()) {
            progress(1);
            text = unpacked(m_parts[next++]);
        }
        const qsizetype count = std::min<qsizetype>(text.size(), std::ssize(buffer));
        std::copy_n(text.constData(), count, buffer.data());
        text.remove(0, count);
        return static_cast<std::size_t>(count);
    });
    try {
        return readClew(source, {});
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace clew
