#include "ui/widgets/entrylist.h"

#include "ui/widgets/chip.h"
#include "ui/widgets/look.h"
#include "ui/widgets/textsafety.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace yendor::ui {

class EntryList::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(EntryList* list)
        : QStyledItemDelegate(list), m_list(list)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int line = option.fontMetrics.height();
        if (m_list->m_compact) {
            return {1, line + 10};
        }
        return {1, m_list->m_entries.value(index.row()).detail.isEmpty() ? line + 14 : 2 * line + 20};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const ListEntry entry = m_list->m_entries.value(index.row());
        const QPalette& colours = option.palette;
        painter->save();
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            paintPanel(*painter, option.rect, space::controlRadius,
                       option.state.testFlag(QStyle::State_Selected) ? toneBackground(Tone::Neutral, colours)
                                                                     : colours.color(QPalette::AlternateBase));
        }
        if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
            paintFocusRing(*painter, option.rect, space::controlRadius, colours);
        }
        QRect room = option.rect.adjusted(space::step, 0, -space::step, 0);
        if (entry.icon) {
            toneIcon(*entry.icon).paint(painter, room.left(), room.center().y() - 7, 16, 16);
            room.setLeft(room.left() + 16 + space::gap);
        }
        const auto write = [&](const QRect& place, Qt::Alignment side, Label::Kind kind, const QString& text,
                               Tone tone = Tone::Neutral) {
            painter->setFont(fontFor(kind));
            painter->setPen(tone != Tone::Neutral       ? toneColour(tone, colours)
                            : kind == Label::Kind::Note ? mutedColour(colours)
                                                        : colours.color(QPalette::Text));
            painter->drawText(place, static_cast<int>(side | Qt::AlignVCenter),
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, place.width()));
        };
        const bool twoLines = !entry.detail.isEmpty() && !m_list->m_compact;
        const bool isCramped = twoLines && room.width() < 28 * option.fontMetrics.averageCharWidth();
        if (!entry.chip.isEmpty()) {
            const QRect pill = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter,
                                                   Chip::pillSize(entry.chip), room);
            Chip::paintPill(*painter, pill, entry.tone, entry.chip, colours);
            room.setRight(pill.left() - space::step);
        } else if (!entry.figure.isEmpty() && !isCramped) {
            const int wide = std::min(option.fontMetrics.horizontalAdvance(entry.figure) + 2, room.width() / 2);
            write(room.adjusted(room.width() - wide, 0, 0, 0), Qt::AlignRight, Label::Kind::Note, entry.figure);
            room.setRight(room.right() - wide - space::step);
        }
        const int line = option.fontMetrics.height() + 2;
        QRect first = twoLines ? QRect(room.left(), room.center().y() - line, room.width(), line) : room;
        if (m_list->m_leadWidth > 0) {
            write({first.topLeft(), QSize(m_list->m_leadWidth, first.height())}, Qt::AlignRight, Label::Kind::Note,
                  entry.lead);
            first.setLeft(first.left() + m_list->m_leadWidth + space::gap);
        }
        write(first, Qt::AlignLeft, twoLines ? Label::Kind::Heading : Label::Kind::Body, entry.title);
        const QRect afterTitle =
            first.adjusted(painter->fontMetrics().horizontalAdvance(entry.title) + space::step, 0, 0, 0);
        write(twoLines ? first.translated(0, line + 1) : afterTitle, Qt::AlignLeft, Label::Kind::Note, entry.detail,
              entry.detailTone);
        if (twoLines || entry.detail.isEmpty()) {
            write(afterTitle, Qt::AlignLeft, Label::Kind::Note, entry.aside);
        }
        painter->restore();
    }

private:
    EntryList* m_list;
};

EntryList::EntryList(QWidget* parent)
    : QListWidget(parent)
{
    setItemDelegate(new Delegate(this));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
}

void EntryList::setEntries(const QList<ListEntry>& entries)
{
    const QSignalBlocker quiet(this);
    m_entries = entries;
    m_leadWidth = 0;
    while (count() > entries.size()) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; row < entries.size(); ++row) {
        const ListEntry& entry = entries[row];
        QStringList all{entry.title, entry.aside, entry.detail, entry.chip, entry.figure};
        all.removeAll(QString());
        QListWidgetItem* shown = row < count() ? item(row) : new QListWidgetItem(this);
        shown->setText(entry.title);
        shown->setData(Qt::AccessibleTextRole, all.join(", "));
        shown->setToolTip(plainToolTip(all.join(u'\n')));
        if (!entry.lead.isEmpty()) {
            m_leadWidth = std::max(m_leadWidth, fontMetrics().horizontalAdvance(entry.lead) + 2);
        }
    }
    scheduleDelayedItemsLayout();
    updateGeometry();
}

void EntryList::setFitted(bool fitted)
{
    m_fitted = fitted;
    setVerticalScrollBarPolicy(fitted ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setSizePolicy(QSizePolicy::Expanding, fitted ? QSizePolicy::Fixed : QSizePolicy::Expanding);
}

void EntryList::setCompact(bool compact)
{
    m_compact = compact;
    scheduleDelayedItemsLayout();
}

QSize EntryList::sizeHint() const
{
    if (!m_fitted) {
        return QListWidget::sizeHint();
    }
    int height = 0;
    for (int row = 0; row < count(); ++row) {
        height += sizeHintForRow(row);
    }
    return {QListWidget::sizeHint().width(), height};
}

QSize EntryList::minimumSizeHint() const
{
    return {12 * fontMetrics().height(), m_fitted ? sizeHint().height() : 8 * fontMetrics().height()};
}

} // namespace yendor::ui
