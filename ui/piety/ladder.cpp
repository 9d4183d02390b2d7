#include "ui/piety/ladder.h"

#include "core/piety/model/standing.h"
#include "core/words/format.h"
#include "core/words/piety/replychoices.h"
#include "ui/widgets/look.h"

#include <QKeyEvent>
#include <QPainter>

namespace yendor::ui::pietypage {

Ladder::Ladder(QWidget* parent)
    : QWidget(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setFont(fontFor(Label::Kind::Small));
}

void Ladder::showHero(const State& hero, std::optional<qint64> reaches)
{
    m_hero = hero;
    m_reaches = reaches;
    setAccessibleDescription(format::range(hero.piety));
    update();
}

QRect Ladder::rungRect(qsizetype band) const
{
    const int count = static_cast<int>(bands().size());
    const int step = std::min(height(), sizeHint().height()) / count;
    return {0, (count - 1 - static_cast<int>(band)) * step, width(), step};
}

QSize Ladder::sizeHint() const
{
    return {minimumSizeHint().width(), static_cast<int>(bands().size()) * (fontMetrics().height() + space::padding)};
}

QSize Ladder::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance("−15,000 favours you extremely deeply Plan") + 3 * space::padding,
            static_cast<int>(bands().size()) * (fontMetrics().height() + space::step)};
}

void Ladder::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    for (qsizetype band = 0; band < bands().size(); ++band) {
        paintRung(painter, band);
    }
    if (hasFocus()) {
        paintFocusRing(painter, rungRect(0) | rungRect(bands().size() - 1), space::controlRadius, palette());
    }
}

void Ladder::mousePressEvent(QMouseEvent* event)
{
    for (int band = 0; band < bands().size(); ++band) {
        if (event->button() == Qt::LeftButton && rungRect(band).contains(event->pos())) {
            emit chosen(band);
        }
    }
}

void Ladder::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QWidget::keyPressEvent(event);
        return;
    }
    const qsizetype band =
        m_hero.piety == Range{} ? bandIndex(0) : bandIndex(m_hero.piety.least) + (event->key() == Qt::Key_Up ? 1 : -1);
    emit chosen(static_cast<int>(std::clamp<qsizetype>(band, 0, bands().size() - 1)));
}

void Ladder::paintRung(QPainter& painter, qsizetype band) const
{
    const Range piety = bands().at(band).piety;
    const Range mine = m_hero.piety;
    const bool isKnown = (mine.hasLeast() && mine.hasMost()) || bandIndex(mine.least) == bandIndex(mine.most);
    const bool isMine = isKnown && !(piety & mine).isEmpty();
    const QColor base = palette().color(QPalette::Base);
    const QColor accent = toneFill(Tone::Neutral);
    const QRect rung = rungRect(band);
    const QRect track(fontMetrics().horizontalAdvance("−15,000") + space::step, rung.top(), space::step, rung.height());
    if (isMine) {
        painter.fillRect(rung, blend(base, accent, 0.14));
    }
    painter.fillRect(track, piety.most < 0 ? blend(base, toneFill(Tone::Danger), isMine ? 1 : 0.3)
                            : isKnown && mine.least >= piety.least ? accent
                            : m_reaches >= piety.least             ? blend(base, accent, 0.38)
                                                                   : lineColour(palette()));

    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    painter.setFont(isMine ? bold : font());
    painter.setPen(mutedColour(palette()));
    painter.drawText(rung.adjusted(0, 0, track.left() - space::step - width(), 0), Qt::AlignRight | Qt::AlignVCenter,
                     piety.hasLeast() ? format::number(piety.least).replace(u'-', u'−') : QString());

    const QString reward = rewardAt(band);
    const bool isReached = m_reaches && piety.contains(*m_reaches) && !isMine;
    const QString tag = !reward.isEmpty()      ? reward
                        : piety.contains(mine) ? tr("You")
                        : isReached            ? tr("Plan")
                                               : QString();
    const QRect words = rung.adjusted(track.right() + space::step, 0, -space::tight, 0);
    const int room = words.width() - QFontMetrics(bold).horizontalAdvance(tag) - space::tight;
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(words, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(bandName(bands().at(band)), Qt::ElideLeft, room));
    painter.setFont(bold);
    if (!reward.isEmpty()) {
        painter.setPen(toneColour(Tone::Good, palette()));
        painter.fillRect(0, rung.bottom() - 1, width(), 2, toneColour(Tone::Good, palette()));
    }
    painter.drawText(words, Qt::AlignRight | Qt::AlignVCenter, tag);
}

QString Ladder::rewardAt(qsizetype band) const
{
    const qint64 least = bands().at(band).piety.least;
    return least == giftThreshold(m_hero.gifts.least) ? tr("Gift %1").arg(m_hero.gifts.least + 1)
           : least == crownPiety && (!m_hero.crowned || m_hero.supposed.has(Unknown::Crown)) ? tr("Crown")
                                                                                             : QString();
}

} // namespace yendor::ui::pietypage
