#pragma once

#include "render/Colours.h"
#include "trace/RunPlan.h"

#include <QSize>

class QImage;

namespace clew {

enum class PictureFormat { Png, Svg, Pdf, Gif };

struct PictureKind {
    PictureFormat format;
    std::string_view extension; ///< ".png"
    std::string_view title;     ///< "PNG picture"
};

/// The kinds that this build can write.
std::span<const PictureKind> pictureKinds();

/// The format that a path's extension asks for. Throws Error if there is none.
PictureFormat pictureFormatOf(const std::string& path);

inline constexpr double smallestCellSize = 0.01;
inline constexpr double largestCellSize = 200;
inline constexpr double shortestGif = 1;
inline constexpr double longestGif = 300;

/// What a picture shows: one step of a run. An animation shows the steps up to that one.
struct Subject {
    Layout layout;
    RunPlan plan;
    std::optional<Step> step; ///< The end, if there is none or the run is shorter.
};

Subject bareMaze(const std::shared_ptr<const Maze>& maze);

struct PictureOptions {
    PictureFormat format = PictureFormat::Png;
    std::optional<double> cellSize;  ///< In pixels; from 2 up it is rounded down to a whole number.
    std::optional<double> wallShare; ///< Of a cell; without it, walls are thin.
    Colouring colouring = Colouring::Colour;
    std::string title;  ///< Plain text, written above the maze.
    double seconds = 8; ///< One loop of a GIF, including the pause at its end.
};

double defaultCellSize(const Layout& layout, PictureFormat format);

/// The picture's size in pixels. Throws Error, with advice, if it is too large for the format.
QSize checkedPictureSize(const Layout& layout, const PictureOptions& options);

// The functions below need a QGuiApplication, and may be called on any thread.

/// Saves atomically, and returns the step that was reached. Throws Error or Cancelled.
Step savePicture(const std::string& path, const Subject& subject, const PictureOptions& options,
                 const Progress& progress = ignoreProgress);

/// The same picture in memory, with smaller cells if needed to fit `room`. Of a GIF, the last
/// frame.
QImage pictureImage(const Subject& subject, PictureOptions options, QSize room,
                    const Progress& progress = ignoreProgress);

} // namespace clew
