#pragma once

#include "algorithms/Lesson.h"

#include <QDialog>

class QLineEdit;
class QPlainTextEdit;

namespace clew::ui {

/// Asks for a lesson's title and caption, and says what else it will keep.
class LessonDialog : public QDialog {
    Q_OBJECT

public:
    LessonDialog(Lesson lesson, QWidget* parent);

    Lesson lesson() const;

private:
    QString keptText() const;

    Lesson m_lesson;
    QLineEdit* m_title;
    QPlainTextEdit* m_caption;
};

} // namespace clew::ui
