#include "ui/piety/replies.h"

#include "core/common/limits.h"
#include "ui/widgets/textsafety.h"

#include <QMenu>
#include <QPushButton>

namespace yendor::ui::pietypage {

Replies::Replies(QWidget* parent)
    : ChipRow(parent)
{
    connect(this, &ChipRow::chosen, this, &Replies::choose);
}

void Replies::showReplies(const Tracker& before, const Row& row)
{
    constexpr qsizetype mostButtons = 4;
    constexpr qsizetype longestText = 42;
    if (std::holds_alternative<Notice>(row.event) || (row.pasted && !row.seen.isEmpty())) {
        showNothing();
        return;
    }
    const Knowledge anything = before.knowledge().changed([](State& state) {
        state.forgetHidden();
        state.level = {limits::leastLevel, limits::mostLevel};
    });
    const QList<Messages> likely = before.replies(row);
    m_replies.clear();
    m_texts.clear();
    const auto add = [&](const QList<Messages>& replies) {
        for (const Messages& reply : replies) {
            if (const QString text = messagesText(reply, before.rules()); !text.isEmpty() && !m_texts.contains(text)) {
                m_replies << reply;
                m_texts << text;
            }
        }
    };
    add(likely.mid(0, mostButtons) << row.seen);
    m_buttons = m_replies.size();
    m_recorded = m_texts.indexOf(messagesText(row.seen, before.rules()));
    add(likely + Tracker(anything, before.rules()).replies(row));

    QStringList labels;
    for (const QString& text : m_texts.first(m_buttons)) {
        labels << (text.size() > longestText ? u'…' + text.last(longestText).section(u' ', 1) : text);
    }
    if (m_replies.size() > m_buttons) {
        labels << tr("Another reply…");
    }
    setChoices(labels, m_texts.first(m_buttons));
    setCurrent(static_cast<int>(m_recorded));
}

void Replies::showNothing()
{
    m_replies.clear();
    m_buttons = 0;
    setChoices({});
}

void Replies::choose(int index)
{
    if (index < m_buttons) {
        emit replied(index == m_recorded ? Messages() : Messages(m_replies[index]));
    } else if (button(index)) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (qsizetype other = m_buttons; other < m_replies.size(); ++other) {
            menu->addAction(withoutMnemonics(m_texts[other]), this,
                            [this, reply = m_replies[other]] { emit replied(reply); });
        }
        menu->popup(button(index)->mapToGlobal(button(index)->rect().bottomLeft()));
    }
}

} // namespace yendor::ui::pietypage
