#include "ui/assignment/FrontierChoice.h"

#include "ui/Strings.h"
#include "ui/lab/LabSession.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace clew::ui {

FrontierChoice::FrontierChoice(LabSession& session)
    : m_session(session), m_label(new QLabel), m_frontiers(new QComboBox)
{
    m_label->setObjectName("frontierLabel");
    m_label->setBuddy(m_frontiers);
    m_frontiers->setObjectName("frontierChoice");
    m_frontiers->setAccessibleName(tr("The frontier that is played"));
    m_frontiers->setToolTip(tr("Clew chose the stack or queue that fits the maze best. You can "
                               "pick another. That changes no mark."));
    m_frontiers->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 0, 0, 0);
    row->addWidget(m_label);
    row->addWidget(m_frontiers);
    row->addStretch();
    connect(m_frontiers, &QComboBox::activated, &session, &LabSession::showFrontier);
    connect(&session, &LabSession::changed, this, &FrontierChoice::refresh);
    hide();
}

void FrontierChoice::refresh()
{
    const StudentRun* run = m_session.isOpen() ? m_session.run() : nullptr;
    const bool isWatched = run != nullptr && run->watched && run->lines;
    setVisible(isWatched);
    if (!isWatched) {
        return;
    }
    m_frontiers->clear();
    for (const std::string& title : run->watched->frontiers) {
        m_frontiers->addItem(qstr(title).remove('`'));
    }
    m_frontiers->setCurrentIndex(static_cast<int>(run->watched->chosen));
    m_frontiers->setVisible(m_frontiers->count() > 0);
    m_label->setText(m_frontiers->count() > 0
                         ? tr("The maze plays")
                         : tr("No search was found, but you can step through the lines."));
}

} // namespace clew::ui
