#include "ui/piety/heroform.h"
#include "ui_heroform.h"

#include "core/piety/ledger/statement.h"
#include "core/piety/model/standing.h"
#include "core/piety/plan/planverdict.h"
#include "core/words/piety/replychoices.h"
#include "ui/piety/fields.h"

namespace yendor::ui::pietypage {
namespace {

/// In the order of the form's list. An entry for each Altar with a god follows.
enum Where { NoAltar, OwnAltar, Gehennom, FirstAltar };
enum class AltarKind { Ordinary, Temple, High };

/// For a box whose first item is "not said", and whose others are the values from `first` on.
std::optional<int> saidIn(const QComboBox* box, qint64 first = 0)
{
    return box->currentIndex() > 0 ? std::optional(box->currentIndex() - 1 + static_cast<int>(first)) : std::nullopt;
}

template <typename Value>
void showSaid(QComboBox* box, std::optional<Value> value, qint64 first = 0)
{
    box->setCurrentIndex(value ? static_cast<int>(*value) + 1 - static_cast<int>(first) : 0);
}

QStringList standingNames(const State& hero)
{
    if (!hero.traits().hasPiety) {
        return {Text::tr("not angry"), Text::tr("angry"), Text::tr("very angry"), Text::tr("extremely angry")};
    }
    QStringList names;
    std::ranges::transform(bands(), std::back_inserter(names), bandName);
    return names;
}

QString identityNote(const Ledger& ledger, const State& hero)
{
    for (const Stock& stock : ledger.pack.items) {
        if (isUndecided(stock.offering, hero)) {
            return Text::tr("Say your race and alignment, to learn if the %1 is safe to offer.")
                .arg(offeringName(stock.offering));
        }
    }
    if (hero.god().naming == God::Naming::ByName) {
        return Text::tr("%1 %2 of %3.")
            .arg(format::capitalised(keyOf(hero.alignment)), keyOf(ledger.hero.role), hero.god().name());
    }
    return hero.traits().giftsByChance ? Text::tr("Give your role and alignment for a closer answer.")
                                       : Text::tr("Your role, race and alignment matter only for some corpses.");
}

} // namespace

template <typename Input>
void HeroForm::bind(Input* input, const Edit& edit)
{
    const auto announce = [=, this] { emit edited(input->objectName(), edit); };
    if constexpr (std::derived_from<Input, QComboBox>) {
        connect(input, &QComboBox::activated, this, announce);
    } else if constexpr (std::derived_from<Input, QSpinBox>) {
        connect(input, &QSpinBox::valueChanged, this, announce);
    } else {
        connect(input, &QAbstractButton::clicked, this, announce);
    }
}

HeroForm::HeroForm(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PietyHeroForm>())
{
    m_ui->setupUi(this);
    const Ui::PietyHeroForm* ui = m_ui.get();
    ensurePolished(); // which puts each field in a widget with its caption
    ui->details->hide();
    ui->role->addItems(keysOf<Role>());
    ui->pantheon->addItems(keysOf<Role>());
    ui->pantheon->removeItem(static_cast<int>(Role::Priest));
    ui->alignment->addItems(keysOf<Alignment>());
    ui->race->addItems(keysOf<Race>());
    connect(ui->more, &QPushButton::clicked, this, &HeroForm::toggleMore);

    bindAttribute(Attribute::Gifts, ui->gifts);
    bindAttribute(Attribute::Level, ui->level);
    bind(ui->standing, [=](Ledger& ledger) { sayStanding(ledger, saidIn(ui->standing)); });
    bind(ui->lastPrayer, [this](Ledger& ledger) { ledger.recall(lastPrayer()); });
    bind(ui->turnsAgo, [this](Ledger& ledger) { ledger.recall(lastPrayer()); });
    bind(ui->turn, [=](Ledger& ledger) { ledger.setNow(knownValue(ui->turn).value_or(ledger.now)); });
    bind(ui->trouble, [=](Ledger& ledger) { ledger.trouble = chosenIn<Trouble>(ui->trouble); });

    const auto move = [](Ledger& ledger, Place place) { ledger.setPlace({ledger.thisTurn(), Move{place}}); };
    const auto amendPlace = [=, this](Ledger& ledger) {
        Place place = m_place;
        place.temple = chosenIn<AltarKind>(ui->altarKind) != AltarKind::Ordinary;
        place.high = chosenIn<AltarKind>(ui->altarKind) == AltarKind::High;
        place.gehennom = ui->gehennom->isChecked();
        place.water = ui->water->isChecked();
        place.mayBeGehennom = false;
        move(ledger, place);
    };
    bind(ui->where, [=, this](Ledger& ledger) { move(ledger, chosenPlace()); });
    bind(ui->altarKind, amendPlace);
    bind(ui->gehennom, amendPlace);
    bind(ui->water, amendPlace);

    const auto identify = [this](QComboBox* box, Unknown question, const std::function<void(Hero&, int)>& set) {
        bind(box, [=](Ledger& ledger) {
            if (const auto value = saidIn(box)) {
                set(ledger.hero, *value);
            }
            ledger.hero.unknown.set(question, !saidIn(box));
        });
    };
    bind(ui->role, [=](Ledger& ledger) {
        const auto role = static_cast<Role>(saidIn(ui->role).value_or(static_cast<int>(Hero().role)));
        ledger.hero.setRole(role);
        ledger.hero.unknown.set(Unknown::Pantheon, !saidIn(ui->role) || role == Role::Priest);
    });
    identify(ui->race, Unknown::Race, [](Hero& hero, int race) { hero.race = static_cast<Race>(race); });
    identify(ui->alignment, Unknown::Alignment,
             [](Hero& hero, int alignment) { hero.setAlignment(static_cast<Alignment>(alignment)); });
    bind(ui->pantheon, [=](Ledger& ledger) {
        ledger.hero.priestPantheon = fromKey<Role>(ui->pantheon->currentText()).value_or(Role{});
        ledger.hero.unknown.remove(Unknown::Pantheon);
    });
}

HeroForm::~HeroForm() = default;

void HeroForm::showHero(const Ledger& ledger, const Knowledge& now)
{
    const State hero = now.summary();
    const Range standing = hero.traits().hasPiety ? hero.piety : hero.anger;
    const bool isBetween = !standingOf(hero) && standing.hasLeast() && standing.hasMost();
    const QString between = (hero.traits().hasPiety ? tr("piety %1") : tr("anger %1")).arg(format::range(standing));
    setItemTexts(m_ui->standing, QStringList{isBetween ? between : tr("not said")} + standingNames(hero));
    showSaid(m_ui->standing, standingOf(hero));
    choose(m_ui->trouble, ledger.trouble);
    showLastPrayer(ledger);
    showPlace(now.place(), hero);
    m_ui->water->setHidden(hero.traits().hasPiety);
    showIdentity(ledger.hero);
    m_ui->note->setText(identityNote(ledger, hero));
    for (const auto& [attribute, input] : m_attributes.asKeyValueRange()) {
        input->parentWidget()->setVisible(existsIn(attribute, hero.version));
        if (auto* box = qobject_cast<QComboBox*>(input)) {
            showSaid(box, knownValueOf(attribute, now), allowedValues(attribute).least);
        } else {
            setKnownValue(static_cast<QSpinBox*>(input), knownValueOf(attribute, now));
        }
    }
}

void HeroForm::bindAttribute(Attribute attribute, QWidget* input)
{
    const Range allowed = allowedValues(attribute);
    m_attributes.insert(attribute, input);
    if (auto* box = qobject_cast<QComboBox*>(input)) {
        box->addItems(QStringList{tr("not said")} + attributeChoices(attribute));
        bind(box, [=](Ledger& ledger) { sayAttribute(ledger, attribute, saidIn(box, allowed.least)); });
    } else if (auto* number = qobject_cast<QSpinBox*>(input)) {
        number->setRange(static_cast<int>(allowed.least - 1), static_cast<int>(allowed.most));
        number->setSpecialValueText(tr("not said"));
        bind(number, [=](Ledger& ledger) { sayAttribute(ledger, attribute, knownValue(number)); });
    }
}

void HeroForm::toggleMore()
{
    QWidget* previous = m_ui->gehennom;
    for (const Attribute attribute : valuesOf<Attribute>()) {
        if (m_attributes.contains(attribute)) {
            continue;
        }
        QWidget* input = attributeChoices(attribute).isEmpty() ? static_cast<QWidget*>(new NumberBox(m_ui->details))
                                                               : new QComboBox(m_ui->details);
        input->setAccessibleName(attributeName(attribute));
        input->setObjectName(keyOf(attribute));
        m_ui->details->add(input);
        setTabOrder(std::exchange(previous, input), input);
        const QSignalBlocker quiet(this);
        bindAttribute(attribute, input);
    }
    m_ui->details->setVisible(m_ui->details->isHidden());
    m_ui->more->setText(m_ui->details->isHidden() ? tr("&More about my hero") : tr("&Less"));
    emit extended();
}

void HeroForm::showLastPrayer(const Ledger& ledger)
{
    const std::optional<Since> since = ledger.lastRoll();
    const bool never = since && since->occasion == TimeoutCause::Start;
    const std::optional<Row> last = ledger.lastPrayerOrGap();
    const bool wasSeen = !since && last && std::holds_alternative<Pray>(last->event);
    m_ui->lastPrayer->setItemText(0, wasSeen ? (last->turn ? tr("T:%1").arg(*last->turn) : tr("in the ledger"))
                                     : !since && !last && ledger.seenFromStart ? tr("none yet")
                                                                               : tr("not said"));
    showSaid(m_ui->lastPrayer, since ? std::optional(since->occasion) : std::nullopt);
    m_ui->turnsAgo->setValue(since && !never ? since->turns : 0);
    m_ui->turnsAgo->parentWidget()->setVisible(since && !never);
    setKnownValue(m_ui->turn, ledger.saidTurn());
    m_ui->turn->parentWidget()->setVisible(never || !m_ui->details->isHidden());
}

void HeroForm::showPlace(Place place, const State& hero)
{
    m_place = place;
    const bool onAltar = place.altar != Altar::None;
    // The hero's own altar is in the list twice, and the arrow keys must be able to pass the second.
    const bool isChosenByName = m_ui->where->currentIndex() == FirstAltar + static_cast<int>(place.altar);
    const bool isOwn = place.own || (hero.onOwnAltar() && !hero.supposed.has(Unknown::Alignment) && !isChosenByName);
    m_ui->where->setCurrentIndex(place.mayHaveLeft || place.mayBeGehennom || place.unnamed ? -1
                                 : place.gehennom                                          ? Gehennom
                                 : isOwn                                                   ? OwnAltar
                                 : onAltar ? FirstAltar + static_cast<int>(place.altar)
                                           : NoAltar);
    choose(m_ui->altarKind, place.high ? AltarKind::High : place.temple ? AltarKind::Temple : AltarKind::Ordinary);
    m_ui->altarKind->setEnabled(onAltar);
    m_ui->water->setEnabled(onAltar);
    m_ui->water->setChecked(place.water);
    m_ui->gehennom->setChecked(place.gehennom);
}

void HeroForm::showIdentity(const Hero& hero)
{
    const auto ifSaid = [&](Unknown question, auto value) {
        return hero.unknown.has(question) ? std::nullopt : std::optional(value);
    };
    showSaid(m_ui->role, hero.saidRole());
    showSaid(m_ui->alignment, ifSaid(Unknown::Alignment, hero.alignment));
    showSaid(m_ui->race, ifSaid(Unknown::Race, hero.race));
    m_ui->pantheon->setCurrentIndex(
        hero.unknown.has(Unknown::Pantheon) ? -1 : m_ui->pantheon->findText(keyOf(hero.priestPantheon)));
    m_ui->pantheon->parentWidget()->setVisible(hero.saidRole() == Role::Priest);
}

std::optional<Since> HeroForm::lastPrayer() const
{
    const auto said = saidIn(m_ui->lastPrayer);
    const auto occasion = static_cast<TimeoutCause>(said.value_or(0));
    return said ? std::optional(Since{occasion, occasion == TimeoutCause::Start ? 0 : m_ui->turnsAgo->value()})
                : std::nullopt;
}

Place HeroForm::chosenPlace() const
{
    const int where = m_ui->where->currentIndex();
    Place place{.altar = where >= FirstAltar ? static_cast<Altar>(where - FirstAltar)
                         : where == OwnAltar ? Altar::Lawful
                                             : Altar::None,
                .gehennom = where == Gehennom};
    place.own = where == OwnAltar;
    return place;
}

} // namespace yendor::ui::pietypage
