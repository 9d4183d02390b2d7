#include "ui/shell/noticebar.h"

#include "core/common/names.h"
#include "ui/widgets/look.h"
#include "ui/widgets/textsafety.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace yendor::ui {

NoticeBar::NoticeBar(QWidget* parent)
    : QWidget(parent), m_row(new QHBoxLayout(this)), m_text(new Label(this))
{
    auto* close = new QPushButton(QStringLiteral("×"), this);
    close->setAccessibleName(tr("Dismiss"));
    close->setFlat(true);
    m_row->setContentsMargins(space::padding, space::step, space::step, space::step);
    m_row->setSpacing(space::tight);
    m_row->addWidget(m_text, 1);
    m_row->addWidget(close);

    m_expiry.setSingleShot(true);
    m_expiry.setInterval(std::chrono::seconds(8));
    connect(&m_expiry, &QTimer::timeout, this, &NoticeBar::clear);
    connect(close, &QPushButton::clicked, this, [this] {
        m_warning = std::exchange(m_showsWarning, false) ? QString() : m_warning;
        clear();
    });
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::say(const QString& remark, const QList<Offer>& offers)
{
    constexpr qsizetype longest = 800;
    const QString text = remark.isEmpty() ? m_warning : remark;
    const bool wasWarning = std::exchange(m_showsWarning, remark.isEmpty() && !text.isEmpty());
    if (wasWarning && m_showsWarning) {
        return;
    }
    hide();
    m_expiry.stop();
    for (QPushButton* link : std::exchange(m_links, {})) {
        link->hide();
        link->setObjectName({});
        link->deleteLater(); // it may be the one that was clicked
    }
    m_text->setText(printable(text.size() > longest ? text.left(longest) + u'…' : text));
    for (const Offer& offer : offers) {
        QPushButton* link = m_links.emplaceBack(new QPushButton(withoutMnemonics(offer.text), this));
        link->setObjectName(offer.text);
        link->setFlat(true);
        link->setCursor(Qt::PointingHandCursor);
        connect(link, &QPushButton::clicked, this, offer.take);
        m_row->insertWidget(m_row->count() - 1, link);
        link->show();
    }
    if (!text.isEmpty()) {
        show();
        raise();
        place();
        if (offers.isEmpty() && !m_showsWarning) {
            m_expiry.start();
        }
    }
}

void NoticeBar::warn(const QString& text)
{
    m_warning = m_warning.contains(text) ? m_warning : QString(text + u' ' + m_warning).trimmed();
    m_showsWarning = false;
    clear();
}

QString NoticeBar::text() const
{
    return m_text->text();
}

bool NoticeBar::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize && !isHidden()) {
        place();
    }
    return false;
}

void NoticeBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Tone tone = m_showsWarning ? Tone::Warning : Tone::Neutral;
    paintPanel(painter, rect(), space::cardRadius, toneBackground(tone, palette()), toneColour(tone, palette()));
}

void NoticeBar::place()
{
    const QRect room = parentWidget()->rect().adjusted(space::gap, 0, -space::gap, -space::gap);
    m_text->setWordWrap(false);
    const int wide = std::min(sizeHint().width() + space::step, room.width());
    m_text->setWordWrap(true);
    const int high = heightForWidth(wide);
    setGeometry(room.center().x() - wide / 2, room.bottom() - high, wide, high);
}

} // namespace yendor::ui
