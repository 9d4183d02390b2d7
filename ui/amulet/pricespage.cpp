#include "ui/amulet/pricespage.h"
#include "ui_pricespage.h"

#include "core/words/format.h"
#include "ui/amulet/choices.h"

#include <cmath>

namespace yendor::ui::amuletpage {
namespace {

QString wareName(Ware ware)
{
    return ware == Ware::Ordinary ? PricesPage::tr("Any ordinary amulet") : listName(exampleOf(ware));
}

QString reasonName(PriceStep::Reason reason)
{
    using enum PriceStep::Reason;
    switch (reason) {
    case Minimum: return PricesPage::tr("least asked");
    case Surcharge: return PricesPage::tr("surcharge");
    case Sucker: return PricesPage::tr("sucker");
    case Charisma: return PricesPage::tr("Charisma");
    case Rounding: return PricesPage::tr("rounded");
    case Artifact: return PricesPage::tr("artifact");
    case Angry: return PricesPage::tr("angry");
    case Resale: return PricesPage::tr("resale");
    case Lowball: return PricesPage::tr("lowball");
    case Base: break;
    }
    return PricesPage::tr("base cost");
}

/// "base cost 150 → Charisma (× 4/3) 200"
QString stepsText(const Price& price)
{
    QStringList steps;
    for (const PriceStep& step : price.steps) {
        const QString factor = step.denominator > 1 ? QString(" (× %1/%2)").arg(step.numerator).arg(step.denominator)
                               : step.numerator > 1 ? QString(" (× %1)").arg(step.numerator)
                                                    : QString();
        const int decimals = std::trunc(step.price) == step.price ? 0 : 2;
        steps << reasonName(step.reason) + factor + u' ' + format::decimal(step.price, decimals);
    }
    return steps.join(" → ");
}

TableModel::Row emphasised(TableModel::Row row, bool current)
{
    for (Cell& cell : row) {
        cell.bold = current;
    }
    return row;
}

} // namespace

PricesPage::PricesPage(GameDocument& document, QWidget* parent)
    : AmuletPage(document, parent), m_ui(std::make_unique<Ui::AmuletPricesPage>())
{
    m_ui->setupUi(this);
    offerChoices(m_ui->ware, everyValue<Ware>(), wareName, Deal().ware);
    m_ui->charisma->setValue(Deal().charisma);
    m_ui->byCharisma->table().setColumns(
        {{tr("Charisma")}, {tr("Asked"), Qt::AlignRight}, {tr("With the surcharge"), Qt::AlignRight}});
    m_ui->byVersion->table().setColumns(
        {{tr("Version")}, {tr("Asked"), Qt::AlignRight}, {tr("Offered"), Qt::AlignRight}});

    connect(m_ui->ware, &QComboBox::currentIndexChanged, this, &PricesPage::refreshNow);
    connect(m_ui->charisma, &QSpinBox::valueChanged, this, &PricesPage::refreshNow);
    for (const QCheckBox* box : {m_ui->sucker, m_ui->angry, m_ui->surcharge, m_ui->lowball}) {
        connect(box, &QCheckBox::toggled, this, &PricesPage::refreshNow);
    }
    connect(m_ui->entry, &QPushButton::clicked, this, [this] {
        const Ware ware = deal().ware;
        emit linkActivated(entryLink(ware == Ware::Ordinary ? std::nullopt : std::optional(exampleOf(ware))));
    });
}

PricesPage::~PricesPage() = default;

void PricesPage::open(const QString& argument)
{
    if (const auto kind = fromKey<Kind>(argument)) {
        offerChoices(m_ui->ware, everyValue<Ware>(), wareName, wareOf(*kind));
    }
}

void PricesPage::refresh()
{
    const Version version = game().version;
    const Price asked = buyingPrice(deal(), version);
    const Price offered = sellingPrice(deal(), version);
    const QString headline =
        offered.zorkmids > 0
            ? tr("The shop asks %1 zorkmids, and offers %2.")
                  .arg(format::number(asked.zorkmids), format::number(offered.zorkmids))
            : tr("The shop asks %1 zorkmids, and will not buy it.").arg(format::number(asked.zorkmids));
    m_ui->answer->setAnswer(
        Tone::Neutral, headline,
        {deal().ware == Ware::Ordinary ? tr("All ordinary amulets cost the same, so a price never tells them apart.")
                                       : QString(),
         roundsOnce(version)
             ? tr("Unidentified, one item in four has the surcharge, and one shopkeeper in four always lowballs.")
             : tr("Unidentified, one item in four has the surcharge, and one offer in four is a lowball.")});
    m_ui->working->setLines({
        tr("Asked: %1").arg(stepsText(asked)),
        tr("Offered: %1").arg(stepsText(offered)),
        roundsOnce(version) ? tr("This version rounds once, to the nearest, with halves going up.")
                            : tr("This version rounds down the part that each step adds or takes off."),
        tr("General stores and jewellers buy amulets. One who is short of gold offers less."),
        sourceLine({version}, "shk.c, get_cost and set_cost"),
    });
    showTables();
}

Deal PricesPage::deal() const
{
    return {
        .ware = chosen<Ware>(m_ui->ware).value(),
        .charisma = m_ui->charisma->value(),
        .sucker = m_ui->sucker->isChecked(),
        .surcharge = m_ui->surcharge->isChecked(),
        .angry = m_ui->angry->isChecked(),
        .lowball = m_ui->lowball->isChecked(),
    };
}

void PricesPage::showTables()
{
    const Deal own = deal();
    QList<TableModel::Row> rows;
    for (const CharismaBand band : charismaBands) {
        const Range charisma{band.least, band.most};
        TableModel::Row row{{format::range(charisma)}};
        for (const bool surcharge : {false, true}) {
            Deal other = own;
            other.charisma = band.least;
            other.surcharge = surcharge;
            row << Cell::number(buyingPrice(other, game().version).zorkmids);
        }
        rows << emphasised(row, charisma.contains(own.charisma));
    }
    m_ui->byCharisma->table().setRows(rows);

    rows.clear();
    for (const Version version : valuesOf<Version>()) {
        rows << emphasised({{versionName(version)},
                            Cell::number(buyingPrice(own, version).zorkmids),
                            Cell::number(sellingPrice(own, version).zorkmids)},
                           version == game().version);
    }
    m_ui->byVersion->table().setRows(rows);
}

} // namespace yendor::ui::amuletpage
