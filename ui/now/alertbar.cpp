#include "ui/now/alertbar.h"
#include "ui_alertbar.h"

#include "ui/shell/gamedocument.h"

namespace yendor::ui {

AlertBar::AlertBar(GameDocument& document, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::AlertBar>())
{
    m_ui->setupUi(this);
    hide();
    connect(m_ui->alertCard, &Card::linkClicked, this, [this] { emit linkActivated(m_alert.link); });
    const auto refresh = [this, &document] {
        showAlert(document.isReplaying() ? std::nullopt : now::alertFor(document.analysis()));
    };
    connect(&document, &GameDocument::changed, this, refresh);
    connect(&document, &GameDocument::replayed, this, refresh);
}

AlertBar::~AlertBar() = default;

void AlertBar::resizeEvent(QResizeEvent*)
{
    constexpr int widthForLargeType = 520;
    m_ui->alertHeadline->setKind(width() < widthForLargeType ? Label::Kind::Title : Label::Kind::Verdict);
}

void AlertBar::showAlert(const std::optional<now::Alert>& alert)
{
    const now::Alert before = std::exchange(m_alert, alert.value_or(now::Alert()));
    const Advice& advice = m_alert.advice;
    m_ui->alertCard->setTitle(m_alert.title);
    m_ui->alertCard->setLink(m_alert.link.page.isEmpty() ? QString() : tr("Details"));
    m_ui->alertCard->setTone(advice.tone);
    m_ui->alertHeadline->setTone(advice.tone);
    m_ui->alertHeadline->setWords(advice.headline);
    m_ui->alertDetails->setWords(advice.details.join(u' '));
    setVisible(alert.has_value());
    if (m_alert.trouble && m_alert.trouble != before.trouble) {
        emit emergencyBegan();
    }
}

} // namespace yendor::ui
