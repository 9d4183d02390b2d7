#include "ui/piety/heropanel.h"
#include "ui_heropanel.h"

#include "core/common/limits.h"
#include "core/piety/model/standing.h"
#include "ui/piety/fields.h"

#include <QAbstractItemView>

namespace yendor::ui::pietypage {
namespace {

/// In the order of the form's list. An entry for each TimeoutCause follows.
enum TimeoutKind { UnknownTimeout, ExactTimeout, FirstOccasion };

/// The list of a narrow box is still as wide as its text.
void widenList(QComboBox* box)
{
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 2 * box->fontMetrics().height());
}

} // namespace

HeroPanel::HeroPanel(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PietyHeroPanel>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->role);
    m_ui->role->addItems(keysOf<Role>());
    for (const Role role : valuesOf<Role>()) {
        if (role != Role::Priest) {
            m_ui->pantheon->addItem(keyOf(role));
        }
    }
    m_ui->race->addItems(keysOf<Race>());
    m_ui->luckItem->addItems(attributeChoices(Attribute::LuckItem));
    m_ui->restingLuck->addItems(attributeChoices(Attribute::RestingLuck));
    for (const TimeoutCause occasion : valuesOf<TimeoutCause>()) {
        m_ui->timeoutKind->addItem(occasionName(occasion));
    }
    widenList(m_ui->timeoutKind);

    const auto bind = [this](const auto* input, auto signal, const Change& change, Unknowns settles = {}) {
        connect(input, signal, this, [=, this] {
            emit changeRequested(input->objectName(), [&](Hero& hero) {
                change(hero);
                hero.unknown = hero.unknown & ~settles;
            });
        });
    };
    const auto picked = &QComboBox::currentIndexChanged;
    const auto typed = &QSpinBox::valueChanged;
    const auto ticked = &QCheckBox::clicked;
    const Ui::PietyHeroPanel* ui = m_ui.get();
    bind(ui->role, picked, [=](Hero& hero) { hero.setRole(chosenIn<Role>(ui->role)); }, {Unknown::Pantheon});
    bind(ui->pantheon, picked, [=](Hero& hero) { hero.priestPantheon = *fromKey<Role>(ui->pantheon->currentText()); },
         {Unknown::Pantheon});
    bind(ui->alignment, picked, [=](Hero& hero) { hero.setAlignment(chosenIn<Alignment>(ui->alignment)); },
         {Unknown::Alignment});
    bind(ui->race, picked, [=](Hero& hero) { hero.race = chosenIn<Race>(ui->race); }, {Unknown::Race});
    bind(ui->level, typed, [=](Hero& hero) { hero.level = ui->level->value(); }, {Unknown::Level});
    bind(ui->turn, typed, [=](Hero& hero) { hero.turn = ui->turn->value(); }, {Unknown::Turn});
    bind(ui->pietyKind, picked, [this](Hero& hero) { hero.piety = piety(); });
    bind(ui->piety, typed, [this](Hero& hero) { hero.piety = piety(); });
    bind(ui->timeoutKind, picked, [this](Hero& hero) { hero.timeout = timeout(); }, {Unknown::Turn});
    bind(ui->timeout, typed, [this](Hero& hero) { hero.timeout = timeout(); });
    bind(ui->anger, typed, [=](Hero& hero) { hero.anger = knownValue(ui->anger); });
    bind(ui->luck, typed, [=](Hero& hero) { hero.luck = knownValue(ui->luck); });
    bind(ui->record, typed, [=](Hero& hero) { hero.record = knownValue(ui->record); });
    bind(ui->luckItem, picked, [=](Hero& hero) { hero.luckItem = chosenIn<LuckItem>(ui->luckItem); },
         {Unknown::LuckItem});
    bind(ui->gifts, typed, [=](Hero& hero) { hero.gifts = std::max(0, ui->gifts->value()); }, {Unknown::Gifts});
    bind(ui->place, &PlacePicker::changed, [=](Hero& hero) { hero.place = ui->place->place(); });
    bind(ui->restingLuck, picked, [=](Hero& hero) { hero.restingLuck = ui->restingLuck->currentIndex() - 1; },
         {Unknown::Date});
    bind(ui->gloves, ticked, [=](Hero& hero) { hero.gloves = ui->gloves->isChecked(); });
    bind(ui->crowned, ticked, [=](Hero& hero) { hero.crowned = !hero.crowned && !hero.unknown.has(Unknown::Crown); },
         {Unknown::Crown});
    bind(ui->demigod, ticked, [=](Hero& hero) { hero.demigod = !hero.demigod && !hero.unknown.has(Unknown::Demigod); },
         {Unknown::Demigod});
}

HeroPanel::~HeroPanel() = default;

void HeroPanel::showHero(const Hero& hero, Rules rules)
{
    choose(m_ui->role, hero.role);
    m_ui->pantheon->setCurrentText(keyOf(hero.priestPantheon));
    m_ui->fields->setRowVisible(m_ui->pantheon, hero.role == Role::Priest);
    QStringList gods;
    for (const Alignment alignment : valuesOf<Alignment>()) {
        gods << altarName(altarOf(alignment), hero.pantheon());
    }
    setItemTexts(m_ui->alignment, gods);
    const auto chooseIfKnown = [&](QComboBox* box, Unknown question, auto value) {
        box->setPlaceholderText(tr("unknown"));
        box->setCurrentIndex(hero.unknown.has(question) ? -1 : static_cast<int>(value));
    };
    const auto tickIfKnown = [&](QCheckBox* box, Unknown question, bool value) {
        box->setCheckState(hero.unknown.has(question) ? Qt::PartiallyChecked : value ? Qt::Checked : Qt::Unchecked);
    };
    chooseIfKnown(m_ui->alignment, Unknown::Alignment, hero.alignment);
    chooseIfKnown(m_ui->race, Unknown::Race, hero.race);
    m_ui->level->setValue(hero.level);
    m_ui->turn->setValue(hero.turn);
    showPiety(hero, rules);
    setKnownValue(m_ui->anger, hero.anger);
    m_ui->fields->setRowVisible(m_ui->anger, hero.playsNetHack());
    m_ui->fields->setRowVisible(m_ui->pietyKind, !hero.playsNetHack());
    showTimeout(hero.timeout);
    setKnownValue(m_ui->luck, hero.luck);
    setKnownValue(m_ui->record, hero.record);
    chooseIfKnown(m_ui->luckItem, Unknown::LuckItem, hero.luckItem);
    m_ui->gifts->setRange(hero.unknown.has(Unknown::Gifts) ? -1 : 0, limits::gifts);
    m_ui->gifts->setSpecialValueText(hero.unknown.has(Unknown::Gifts) ? tr("unknown") : QString());
    m_ui->gifts->setValue(hero.unknown.has(Unknown::Gifts) ? -1 : hero.gifts);
    m_ui->place->setGods(hero.pantheon(), hero.version());
    m_ui->place->setPlace(hero.place);
    chooseIfKnown(m_ui->restingLuck, Unknown::Date, hero.restingLuck + 1);
    m_ui->gloves->setChecked(hero.gloves);
    tickIfKnown(m_ui->crowned, Unknown::Crown, hero.crowned);
    tickIfKnown(m_ui->demigod, Unknown::Demigod, hero.demigod);
}

void HeroPanel::showPiety(const Hero& hero, Rules rules)
{
    QStringList texts{tr("Exactly"), tr("Unknown")};
    m_pietyChoices = {Range{}};
    for (const Band& band : bands(rules)) {
        texts << band.sentence(hero.god().name());
        m_pietyChoices << band.piety;
    }
    if (!hero.piety.isExact() && !m_pietyChoices.contains(hero.piety)) {
        texts << format::range(hero.piety);
        m_pietyChoices << hero.piety;
    }
    const bool reworded = m_ui->pietyKind->itemText(m_ui->pietyKind->count() - 1) != texts.last();
    setItemTexts(m_ui->pietyKind, texts);
    if (reworded) {
        widenList(m_ui->pietyKind);
    }
    choose(m_ui->pietyKind, m_pietyChoices.indexOf(hero.piety) + 1);
    m_ui->fields->setRowVisible(m_ui->piety, hero.piety.isExact() && !hero.playsNetHack());
    if (hero.piety.isExact()) {
        m_ui->piety->setValue(static_cast<int>(hero.piety.least));
    }
}

void HeroPanel::showTimeout(const StartingTimeout& timeout)
{
    const int* exact = std::get_if<int>(&timeout);
    const Since* since = std::get_if<Since>(&timeout);
    choose(m_ui->timeoutKind, since   ? FirstOccasion + static_cast<int>(since->occasion)
                              : exact ? ExactTimeout
                                      : UnknownTimeout);
    m_ui->fields->setRowVisible(m_ui->timeout, exact || since);
    if (const QString suffix = since ? tr(" turns ago") : QString(); m_ui->timeout->suffix() != suffix) {
        m_ui->timeout->setSuffix(suffix);
    }
    m_ui->timeout->setValue(since ? since->turns : exact ? *exact : m_ui->timeout->value());
}

Range HeroPanel::piety() const
{
    return m_pietyChoices.value(m_ui->pietyKind->currentIndex() - 1, Range::exactly(m_ui->piety->value()));
}

StartingTimeout HeroPanel::timeout() const
{
    const int kind = m_ui->timeoutKind->currentIndex();
    if (kind >= FirstOccasion) {
        return Since{static_cast<TimeoutCause>(kind - FirstOccasion), m_ui->timeout->value()};
    }
    return kind == ExactTimeout ? StartingTimeout(m_ui->timeout->value()) : StartingTimeout();
}

} // namespace yendor::ui::pietypage
