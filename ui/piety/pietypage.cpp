#include "ui/piety/pietypage.h"

#include "core/common/limits.h"
#include "core/game/updatehero.h"
#include "ui/piety/placepicker.h"

#include <QLabel>
#include <QSpinBox>

namespace yendor::ui::pietypage {

bool PietyPage::editLedger(const QString& name, const std::function<void(Ledger&)>& change, const QString& mergeKey)
{
    return edit(name, [&](Game& edited) { yendor::editLedger(edited, change); }, mergeKey);
}

void PietyPage::showTitle(QLabel* label, const QString& name) const
{
    label->setText(Text::tr("%1  ·  %2").arg(name, gameTitle(ledger().hero.versions)));
}

void PietyPage::connectTurn(QSpinBox* box)
{
    box->setRange(1, limits::amount);
    box->setToolTip(Text::tr("The T: on the game's status line. It cannot be before the ledger's last row."));
    connect(box, &QSpinBox::valueChanged, this, [this](int turn) {
        editLedger(Text::tr("set the turn"), [=](Ledger& edited) { edited.setNow(turn); }, "piety.now");
    });
}

void PietyPage::showTurn(QSpinBox* box) const
{
    const int earliest = analysis().piety().tracker.knowledge().summary().rowTurn();
    if (box->minimum() != earliest) {
        box->setMinimum(earliest);
    }
    box->setValue(std::max(earliest, ledger().now));
}

void PietyPage::connectPlace(PlacePicker* picker)
{
    connect(picker, &PlacePicker::changed, this, [this, picker] {
        const Row move{heroNow().rowTurn(), Move{picker->place()}};
        editLedger(Text::tr("change the place"), [&](Ledger& edited) { edited.setPlace(move); });
    });
}

void PietyPage::showPlace(PlacePicker* picker) const
{
    picker->setGods(ledger().hero.pantheon(), ledger().hero.version());
    picker->setPlace(analysis().piety(Rules::Game).now.place());
}

} // namespace yendor::ui::pietypage
