#include "ui/amulet/pricespage.h"
#include "ui_pricespage.h"

#include "core/game/tell.h"
#include "core/words/amulet/priceadvice.h"
#include "core/words/format.h"
#include "ui/amulet/choices.h"

namespace yendor::ui::amuletpage {
namespace {

QString wareName(Ware ware)
{
    return ware == Ware::Ordinary ? PricesPage::tr("Any ordinary amulet") : listName(exampleOf(ware));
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
    m_ui->byCharisma->table().setColumns(
        {{tr("Charisma")}, {tr("Asked"), Qt::AlignRight}, {tr("With the surcharge"), Qt::AlignRight}});
    m_ui->byVersion->table().setColumns(
        {{tr("Version")}, {tr("Asked"), Qt::AlignRight}, {tr("Offered"), Qt::AlignRight}});

    connect(m_ui->ware, &QComboBox::currentIndexChanged, this, &PricesPage::refreshNow);
    connect(m_ui->charisma, &QSpinBox::valueChanged, this, [this](int charisma) {
        edit(tr("change Charisma"), [=](Game& edited) { tell(edited, {.charisma = charisma}); }, "hero.charisma");
    });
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
    m_ui->charisma->setValue(game().status.charisma.value_or(Deal().charisma));
    m_ui->answer->setAnswer(priceAdvice(deal(), game().version));
    m_ui->working->setLines(priceWorking(deal(), game().version));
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
