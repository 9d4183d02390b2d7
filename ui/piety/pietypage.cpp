#include "ui/piety/pietypage.h"

#include "core/common/limits.h"
#include "core/game/tell.h"

#include <QSpinBox>

namespace yendor::ui::pietypage {

bool PietyPage::editLedger(const QString& name, const std::function<void(Ledger&)>& change, const QString& mergeKey)
{
    return edit(name, [&](Game& edited) { yendor::editLedger(edited, change); }, mergeKey);
}

void PietyPage::connectTurn(QSpinBox* box)
{
    box->setRange(1, limits::amount);
    box->setToolTip(Text::tr("The T: on the game's status line. It cannot be before the ledger's last row."));
    connect(box, &QSpinBox::valueChanged, this, [this](int turn) {
        editLedger(Text::tr("set the turn"), [=](Ledger& edited) { edited.setNow(turn); }, "piety.now");
    });
}

void PietyPage::showTurn(QSpinBox* box, const Replay& replayed) const
{
    const int earliest = replayed.tracker.knowledge().summary().rowTurn();
    if (box->minimum() != earliest) {
        box->setMinimum(earliest);
    }
    box->setValue(std::max(earliest, ledger().now));
}

} // namespace yendor::ui::pietypage
