#include "ui/piety/placepicker.h"
#include "ui_placepicker.h"

#include "ui/piety/fields.h"

namespace yendor::ui::pietypage {
namespace {

enum class AltarKind { Ordinary, Temple, High };

} // namespace

PlacePicker::PlacePicker(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PietyPlacePicker>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->altar);
    setPantheon(Hero().pantheon());
    connect(m_ui->altar, &QComboBox::currentIndexChanged, this,
            [this] { m_ui->kind->setEnabled(chosenIn<Altar>(m_ui->altar) != Altar::None); });
    for (const QComboBox* box : {m_ui->altar, m_ui->kind}) {
        connect(box, &QComboBox::currentIndexChanged, this, &PlacePicker::changed);
    }
    connect(m_ui->gehennom, &QCheckBox::toggled, this, &PlacePicker::changed);
}

PlacePicker::~PlacePicker() = default;

void PlacePicker::stack()
{
    m_ui->boxes->setDirection(QBoxLayout::TopToBottom);
}

void PlacePicker::setPantheon(Role pantheon)
{
    QStringList names;
    for (const Altar altar : valuesOf<Altar>()) {
        names << altarName(altar, pantheon);
    }
    setItemTexts(m_ui->altar, names);
}

void PlacePicker::setPlace(Place place)
{
    choose(m_ui->altar, place.altar);
    choose(m_ui->kind, place.high ? AltarKind::High : place.temple ? AltarKind::Temple : AltarKind::Ordinary);
    m_ui->gehennom->setChecked(place.gehennom);
}

Place PlacePicker::place() const
{
    const auto altar = chosenIn<Altar>(m_ui->altar);
    const auto kind = altar == Altar::None ? AltarKind::Ordinary : chosenIn<AltarKind>(m_ui->kind);
    return {altar, kind != AltarKind::Ordinary, kind == AltarKind::High, m_ui->gehennom->isChecked()};
}

} // namespace yendor::ui::pietypage
