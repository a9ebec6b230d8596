#pragma once

class QWidget;

namespace clew::ui {

class PlayMode;

/// In place of the transport's controls: the count of moves, and the buttons.
QWidget* newPlayBar(PlayMode& mode);
/// In place of the sentence: the mode's words.
QWidget* newPlayWords(PlayMode& mode);

} // namespace clew::ui
