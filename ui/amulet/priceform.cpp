#include "ui/amulet/priceform.h"
#include "ui_priceform.h"

#include "core/words/amulet/priceadvice.h"
#include "core/words/format.h"

namespace yendor::ui::amuletpage {

PriceForm::PriceForm(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::AmuletPriceForm>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->ware);
    m_ui->priceAnswer->setSteady();
    m_ui->byCharisma->table().setColumns(
        {{tr("Charisma")}, {tr("Asked"), Qt::AlignRight}, {tr("Surcharged"), Qt::AlignRight}});
    m_ui->byVersion->table().setColumns({{tr("Game")}, {tr("Asked"), Qt::AlignRight}, {tr("Offered"), Qt::AlignRight}});
    connect(m_ui->ware, &QComboBox::currentIndexChanged, this, &PriceForm::changed);
    connect(m_ui->charisma, &QSpinBox::valueChanged, this, &PriceForm::charismaChanged);
    for (const QCheckBox* box : {m_ui->sucker, m_ui->angry, m_ui->surcharge, m_ui->lowball}) {
        connect(box, &QCheckBox::toggled, this, &PriceForm::changed);
    }
}

PriceForm::~PriceForm() = default;

void PriceForm::setWare(Ware ware)
{
    m_ui->ware->setCurrentIndex(static_cast<int>(ware));
}

void PriceForm::display(int charisma, GameVersion version)
{
    m_ui->charisma->setValue(charisma);
    const Deal own{
        .ware = static_cast<Ware>(m_ui->ware->currentIndex()),
        .charisma = m_ui->charisma->value(),
        .sucker = m_ui->sucker->isChecked(),
        .surcharge = m_ui->surcharge->isChecked(),
        .angry = m_ui->angry->isChecked(),
        .lowball = m_ui->lowball->isChecked(),
    };
    m_ui->priceAnswer->setAnswer(priceAdvice(own, version));

    QList<TableModel::Row> rows;
    for (const CharismaBand band : charismaBands) {
        const Range span{band.least, band.most};
        rows << TableModel::Row{{.text = format::range(span), .bold = span.contains(own.charisma)}};
        for (const bool surcharge : {false, true}) {
            Deal other = own;
            other.charisma = band.least;
            other.surcharge = surcharge;
            rows.last() << Cell::number(buyingPrice(other, version).zorkmids);
        }
    }
    m_ui->byCharisma->table().setRows(rows);

    rows.clear();
    for (const GameVersion other : valuesOf<GameVersion>()) {
        rows << TableModel::Row{{.text = versionName(other), .bold = other == version},
                                Cell::number(buyingPrice(own, other).zorkmids),
                                Cell::number(sellingPrice(own, other).zorkmids)};
    }
    m_ui->byVersion->table().setRows(rows);
    m_ui->priceWorking->setLines(priceWorking(own, version));
}

} // namespace yendor::ui::amuletpage
