#include "ui/piety/pietypage.h"

#include "core/game/updatehero.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/card.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace yendor::ui::pietypage {

bool PietyPage::isCovered() const
{
    return analysis().game().coversPrayer()
           && (game().version.known() != GameVersion::NetHack322 || ledger().hasOwnGame());
}

bool PietyPage::editLedger(const QString& name, const std::function<void(Ledger&)>& change, const QString& mergeKey)
{
    return edit(name, [&](Game& edited) { yendor::editLedger(edited, change); }, mergeKey);
}

void PietyPage::showTitle(QLabel* label, const QString& name) const
{
    label->setText(
        Text::tr("%1  ·  %2")
            .arg(name, gameTitle(isCovered() ? ledger().hero.versions : GameVersions{game().version.shown()})));
}

void PietyPage::offerNearestVersion(Card* card)
{
    auto* banner = new Banner(card);
    banner->setAnswer(Tone::Neutral, Text::tr("Prayer in 3.2.2 is not covered"),
                      {Text::tr("The nearest version that is covered is 3.4.3, whose rules may differ.")});
    auto* button = new QPushButton(Text::tr("Switch to 3.4.3"), card);
    button->setObjectName("nearestVersion");
    connect(button, &QPushButton::clicked, this, [this] {
        edit(Text::tr("switch to 3.4.3"), [](Game& edited) { edited.chooseVersion(GameVersion::NetHack343); });
    });
    auto* lines = new QVBoxLayout(card);
    lines->addWidget(banner);
    lines->addWidget(button, 0, Qt::AlignLeft);
}

} // namespace yendor::ui::pietypage
