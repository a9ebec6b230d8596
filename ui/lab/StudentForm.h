#pragma once

#include <QWidget>

#include <optional>

class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace clew::ui {

class ClassMarks;

/// What Clew says of one student, and the fields for what the lecturer says. Each key that is typed
/// goes to the marks at once.
class StudentForm : public QWidget {
    Q_OBJECT

public:
    explicit StudentForm(ClassMarks& marks);

    void showRow(std::optional<std::size_t> row);
    void focusMark();

signals:
    /// Enter was pressed in a field of points.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLineEdit* addPointsField(const QString& label, double outOf, std::optional<double> points);
    void refresh();
    void apply();

    ClassMarks& m_marks;
    std::optional<std::size_t> m_row;
    bool m_isApplying = false;
    QPlainTextEdit* m_words;
    QPushButton* m_keep;
    QWidget* m_pointsRow;
    QList<QLineEdit*> m_fields; ///< The mark, and then those by hand.
    QPlainTextEdit* m_comment;
};

} // namespace clew::ui
