#include "ui/piety/replybox.h"

#include "core/common/limits.h"
#include "ui/piety/fields.h"

namespace yendor::ui::pietypage {

ReplyBox::ReplyBox(QWidget* parent)
    : QComboBox(parent)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMaxVisibleItems(16);
    showNothing();
}

void ReplyBox::showReplies(const Tracker& before, const Row& row)
{
    const Knowledge anything = before.knowledge().changed([](State& state) {
        state.forgetHidden();
        state.level = {limits::leastLevel, limits::mostLevel};
    });
    m_replies = QList<Messages>(1) + before.replies(row);
    const qsizetype expected = m_replies.size();
    for (const Messages& reply : Tracker(anything, before.rules()).replies(row)) {
        if (!m_replies.contains(reply)) {
            m_replies << reply;
        }
    }

    QStringList texts{tr("Not recorded")};
    qsizetype recorded = 0;
    const QString seen = messagesText(row.seen, before.rules());
    for (qsizetype index = 1; index < m_replies.size(); ++index) {
        const QString text = messagesText(m_replies[index], before.rules());
        texts << (index < expected ? text : tr("Unexpected: %1").arg(text));
        recorded = text == seen && recorded == 0 ? index : recorded;
    }
    if (recorded == 0 && !row.seen.isEmpty()) {
        recorded = 1;
        m_replies.insert(recorded, row.seen);
        texts.insert(recorded, seen);
    }
    setItemTexts(this, texts);
    choose(this, recorded);
    setEnabled(count() > 1 && !std::holds_alternative<Notice>(row.event));
}

void ReplyBox::showNothing()
{
    m_replies.clear();
    clear();
    setEnabled(false);
}

} // namespace yendor::ui::pietypage
