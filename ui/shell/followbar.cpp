#include "ui/shell/followbar.h"

#include "core/words/alert.h"
#include "core/words/gamesummary.h"
#include "core/words/variants.h"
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

QString FollowBar::stateText() const
{
    const Game& game = m_follower.document().game();
    if (const auto variant = m_follower.variant()) {
        return "⚠ " + words::variantHeadline(*variant);
    }
    switch (m_follower.state()) {
    case Follower::State::Idle:
    case Follower::State::Waiting: return tr("Waiting for a game");
    case Follower::State::Reading: return tr("Reading");
    case Follower::State::Elsewhere: return tr("Another game is live. It is under Games");
    case Follower::State::Ended:
    case Follower::State::Live: break;
    }
    if (game.ending) {
        return words::progressOf(summaryOf(game)).headline;
    }
    return m_follower.state() == Follower::State::Ended ? tr("⚠ The recording has stopped")
           : game.piety.messagesHidden                  ? tr("⚠ Cannot see the game's messages")
           : game.status.hp && !game.status.turn        ? tr("● Live. For turns, press O and turn on time")
                                                        : tr("● Live");
}

void FollowBar::refresh()
{
    using enum Follower::State;
    const Follower::State state = m_follower.state();
    const GameDocument& document = m_follower.document();
    m_state->setText(stateText());
    const auto alert = state == Live && !document.isReplaying() ? now::alertFor(document.analysis()) : std::nullopt;
    if (const QString title = alert ? alert->title : QString(); std::exchange(m_alertTitle, title) != title && alert) {
        QApplication::alert(window());
    }
    m_state->setToolTip(plainToolTip(QDir::toNativeSeparators(m_follower.followedPaths().join(u'\n'))));
    m_progress->setValue(0);
    m_progress->setVisible(state == Reading);
    m_stop->setText(state == Reading ? tr("Cancel") : tr("Stop"));
}

} // namespace yendor::ui
