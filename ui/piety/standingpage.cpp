#include "ui/piety/standingpage.h"
#include "ui_standingpage.h"

#include "core/common/limits.h"
#include "core/piety/standing.h"
#include "ui/piety/fields.h"
#include "ui/piety/scope.h"

namespace yendor::ui::pietypage {

StandingPage::StandingPage(GameDocument& document, QWidget* parent)
    : PietyPage(document, parent), m_ui(std::make_unique<Ui::PietyStandingPage>())
{
    m_ui->setupUi(this);
    m_ui->ladder->table().setColumns({{tr("You")}, {tr("Piety"), Qt::AlignRight}, {tr("Message")}});
    m_ui->thresholds->table().setColumns(
        {{tr("Reward")},
         {tr("At piety"), Qt::AlignRight},
         {tr("To gain"), Qt::AlignRight,
          tr("From now for the next gift and for crowning; otherwise from the gift before")}});
}

StandingPage::~StandingPage() = default;

void StandingPage::refresh()
{
    const State hero = heroNow();
    showLadder(hero);
    showThresholds(hero);
    m_ui->working->setLines({
        tr("The next gift comes at 10,000 × 2^gifts, with gifts = %1, and sets piety to %2. Crowning comes at %3, and "
           "sets it to %4.")
            .arg(format::range(hero.gifts), format::number(pietyAfterGift), format::number(crownPiety),
                 format::number(pietyAfterCrowning)),
        rules() == Rules::Game ? tr("A gift also needs level %1, base luck of 0 or more, and an artifact left to give. "
                                    "Crowning also needs a "
                                    "record of %2 and a safe prayer. An object given at a crowning counts as a gift.")
                                     .arg(giftLevel)
                                     .arg(crownRecord)
                               : tr("Crowning needs a safe prayer on your own altar."),
        tr("The message is shown by enlightenment, and after an offering that goes to anger or to piety."),
        sourceLine(rules(), "pray.c, piety_info(), gift_threshold() and crown_threshold()"),
    });
}

void StandingPage::showLadder(const State& hero)
{
    QList<TableModel::Row> rows;
    const QString god = hero.god().name();
    for (const Band& band : bands(rules())) {
        const bool here = hero.piety != Range{} && !(band.piety & hero.piety).isEmpty();
        const bool certain = band.piety.contains(hero.piety);
        const Cell sentence{.text = band.sentence(god), .bold = here};
        rows.prepend({{.text = !here     ? QString()
                               : certain ? tr("here")
                                         : tr("maybe"),
                       .bold = true},
                      rangeCell(band.piety),
                      sentence});
    }
    m_ui->ladder->table().setRows(rows);
    const auto place = static_cast<int>(rows.size() - 1 - bandIndex(hero.piety.least, rules()));
    m_ui->ladder->setCurrentRow(hero.piety.hasLeast() ? place : -1);
}

void StandingPage::showThresholds(const State& hero)
{
    constexpr qint64 giftsAhead = 6;
    QList<TableModel::Row> rows;
    const auto add = [&](const QString& reward, qint64 threshold, Range from) {
        const Range left = lacking(from, Range::exactly(threshold));
        rows << TableModel::Row{{reward}, Cell::number(threshold), rangeCell(left.hasMost() ? left : Range{})};
    };
    if (!hero.crowned) {
        add(tr("Crowning"), crownPiety, hero.piety);
    }
    const qint64 next = hero.gifts.least;
    for (qint64 gifts = next; gifts < next + giftsAhead && gifts <= limits::gifts; ++gifts) {
        add(tr("Gift %1").arg(gifts + 1), giftThreshold(gifts),
            gifts == next ? hero.piety : Range::exactly(pietyAfterGift));
    }
    m_ui->thresholds->table().setRows(rows);
}

} // namespace yendor::ui::pietypage
