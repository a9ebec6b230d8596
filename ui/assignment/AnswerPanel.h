#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace clew::ui {

class LabSession;
class RoutePicture;

/// For an assignment: shows the route that the program printed, beside a correct route.
class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnswerPanel(LabSession& session);

private:
    void refresh();
    void saveMaze();

    LabSession& m_session;
    RoutePicture* m_given;
    RoutePicture* m_right;
    QLabel* m_plays;
    QComboBox* m_frontiers;
};

} // namespace clew::ui
