#include "ui/piety/replies.h"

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
    m_choices = replyChoices(before, row);
    QStringList labels = m_choices.labels;
    if (m_choices.replies.size() > m_choices.likely) {
        labels << tr("Another reply…");
    }
    setChoices(labels, m_choices.texts.first(m_choices.likely));
    setCurrent(static_cast<int>(m_choices.recorded));
}

void Replies::showNothing()
{
    m_choices = {};
    setChoices({});
}

void Replies::choose(int index)
{
    if (index < m_choices.likely) {
        emit replied(index == m_choices.recorded ? Messages() : Messages(m_choices.replies[index]));
    } else if (button(index)) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (qsizetype other = m_choices.likely; other < m_choices.replies.size(); ++other) {
            menu->addAction(withoutMnemonics(m_choices.texts[other]), this,
                            [this, reply = m_choices.replies[other]] { emit replied(reply); });
        }
        menu->popup(button(index)->mapToGlobal(button(index)->rect().bottomLeft()));
    }
}

} // namespace yendor::ui::pietypage
