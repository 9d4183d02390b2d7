#include "ui/piety/placepicker.h"
#include "ui_placepicker.h"

#include "ui/piety/fields.h"

namespace yendor::ui::pietypage {
namespace {

enum class AltarKind { Ordinary, Temple, High };

} // namespace

PlacePicker::PlacePicker(QWidget* parent)
    : Flow(parent), m_ui(std::make_unique<Ui::PietyPlacePicker>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->altar);
    m_ui->altar->setPlaceholderText(tr("Still on the altar?"));
    setGods(Hero().pantheon(), GameVersion::FiqHack);
    const auto bind = [this](const auto* input, auto signal, const std::function<void(Place&)>& change) {
        connect(input, signal, this, [=, this] {
            Place place = m_place;
            change(place);
            setPlace(place);
            emit changed();
        });
    };
    bind(m_ui->altar, &QComboBox::activated, [this](Place& place) {
        place = place.offAltar();
        place.altar = chosenIn<Altar>(m_ui->altar);
    });
    bind(m_ui->kind, &QComboBox::activated, [this](Place& place) {
        place.temple = chosenIn<AltarKind>(m_ui->kind) != AltarKind::Ordinary;
        place.high = chosenIn<AltarKind>(m_ui->kind) == AltarKind::High;
    });
    bind(m_ui->gehennom, &QCheckBox::clicked, [](Place& place) {
        place.gehennom = !place.gehennom && !place.mayBeGehennom;
        place.mayBeGehennom = false;
    });
    bind(m_ui->water, &QCheckBox::clicked, [](Place& place) { place.water = !place.water; });
}

PlacePicker::~PlacePicker() = default;

void PlacePicker::setGods(Role pantheon, GameVersion version)
{
    QStringList names;
    for (const Altar altar : valuesOf<Altar>()) {
        names << (altar == Altar::None ? tr("No altar") : tr("Altar of %1").arg(altarName(altar, pantheon)));
    }
    setItemTexts(m_ui->altar, names);
    m_hasWater = isNetHack(version);
    setPlace(m_place);
}

void PlacePicker::setPlace(Place place)
{
    m_place = place;
    const bool onAltar = place.altar != Altar::None && !place.mayHaveLeft;
    m_ui->altar->setCurrentIndex(place.mayHaveLeft ? -1 : static_cast<int>(place.altar));
    choose(m_ui->kind, place.high ? AltarKind::High : place.temple ? AltarKind::Temple : AltarKind::Ordinary);
    m_ui->kind->setEnabled(onAltar);
    m_ui->gehennom->setCheckState(place.gehennom        ? Qt::Checked
                                  : place.mayBeGehennom ? Qt::PartiallyChecked
                                                        : Qt::Unchecked);
    m_ui->water->setChecked(place.water);
    m_ui->water->setEnabled(onAltar);
    m_ui->water->setVisible(m_hasWater);
}

} // namespace yendor::ui::pietypage
