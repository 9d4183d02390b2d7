#include "ui/shell/followbar.h"

#include "core/words/nowsummary.h"
#include "ui/shell/follower.h"
#include "ui/shell/gamedocument.h"
#include "ui/widgets/textsafety.h"

#include <QApplication>
#include <QDir>
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace yendor::ui {

FollowBar::FollowBar(Follower& follower, QWidget* parent)
    : QWidget(parent),
      m_follower(follower),
      m_state(new QLabel(this)),
      m_progress(new QProgressBar(this)),
      m_stop(new QToolButton(this))
{
    constexpr int progressWidth = 140;
    m_state->setObjectName("followState");
    m_progress->setObjectName("followProgress");
    m_progress->setAccessibleName(tr("Reading the recording"));
    m_progress->setMaximumWidth(progressWidth);
    m_stop->setObjectName("stopFollowing");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 2, 8, 2);
    m_state->setTextFormat(Qt::PlainText);
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_state, 1);
    row->addWidget(m_progress);
    row->addWidget(m_stop);

    connect(&follower, &Follower::changed, this, &FollowBar::refresh);
    connect(&follower.document(), &GameDocument::replayed, this, &FollowBar::refresh);
    connect(&follower, &Follower::progressed, m_progress, &QProgressBar::setValue);
    connect(m_stop, &QToolButton::clicked, &follower, &Follower::stop);
    refresh();
}

void FollowBar::refresh()
{
    using enum Follower::State;
    const Follower::State state = m_follower.state();
    const GameDocument& document = m_follower.document();
    const Status status = document.game().status;
    const bool lacksTurns = status.hp && !status.turn;
    m_state->setText(state == Live && lacksTurns ? tr("● Live. For turns, press O and turn on time")
                     : state == Live             ? tr("● Live")
                     : state == Waiting          ? tr("Waiting for a game")
                     : state == Ended            ? tr("⚠ The recording has stopped")
                                                 : tr("Reading"));
    const auto alert = state == Live && !document.isReplaying() ? now::alertFor(document.analysis()) : std::nullopt;
    if (alert) { // for whichever page is in view
        m_state->setText(tr("● %1  %2").arg(alert->title, alert->advice.headline));
    }
    if (const QString title = alert ? alert->title : QString(); std::exchange(m_alertTitle, title) != title && alert) {
        QApplication::alert(window());
    }
    m_state->setToolTip(plainToolTip(QDir::toNativeSeparators(m_follower.followedPath())));
    m_progress->setValue(0);
    m_progress->setVisible(state == Reading);
    m_stop->setText(state == Reading ? tr("Cancel") : tr("Stop"));
}

} // namespace yendor::ui
