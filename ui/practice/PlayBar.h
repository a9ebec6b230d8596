#pragma once

class QWidget;

namespace clew::ui {

class PlayMode;

/// Replaces the transport bar's controls with the number of moves and the mode's buttons.
QWidget* newPlayBar(PlayMode& mode);
/// Replaces the transport bar's sentence with PlayMode::words().
QWidget* newPlayWords(PlayMode& mode);

} // namespace clew::ui
