#pragma once

#include <QWidget>

#include <optional>

class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace clew::ui {

class ClassMarks;

/// Clew's result for one student, with fields for the lecturer's points and comment. Every key
/// press updates the marks at once.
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
    QList<QLineEdit*> m_fields; ///< The mark, and then the manual points.
    QPlainTextEdit* m_comment;
};

} // namespace clew::ui
