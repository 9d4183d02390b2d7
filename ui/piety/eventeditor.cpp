#include "ui/piety/eventeditor.h"
#include "ui_eventeditor.h"

#include "core/common/overloaded.h"
#include "core/piety/model/incident.h"
#include "core/words/piety/offeringnames.h"
#include "ui/piety/fields.h"
#include "ui/piety/scope.h"

#include <QKeyEvent>

namespace yendor::ui::pietypage {
namespace {

/// A reminder's time has fields of its own.
QString pickerText(Message message)
{
    message.turnsAgo = message.wishes = 0;
    return wording(message).replace(" just now.", "…");
}

} // namespace

EventEditor::EventEditor(QWidget* parent)
    : Flow(parent), m_ui(std::make_unique<Ui::PietyEventEditor>())
{
    m_ui->setupUi(this);
    m_ui->message->setProperty("takesMessages", true);
    for (const Trouble trouble : valuesOf<Trouble>()) {
        m_ui->trouble->addItem(troubleName(trouble));
    }
    m_ui->trouble->addItem(troubleName(std::nullopt));
    showDetails();

    connect(this, &EventEditor::changed, this, &EventEditor::showDetails);
    for (const QComboBox* box : {m_ui->kind, m_ui->trouble, m_ui->petDeath, m_ui->incident}) {
        connect(box, &QComboBox::currentIndexChanged, this, &EventEditor::changed);
    }
    for (const QSpinBox* box : findChildren<QSpinBox*>()) {
        connect(box, &QSpinBox::valueChanged, this, &EventEditor::changed);
    }
    for (const QCheckBox* box : {m_ui->pet, m_ui->partlyEaten}) {
        connect(box, &QCheckBox::toggled, this, &EventEditor::changed);
    }
    for (const NamePicker* picker : {m_ui->offering, m_ui->message}) {
        connect(picker, &NamePicker::nameChanged, this, &EventEditor::changed);
        connect(picker, &NamePicker::picked, this, [this] {
            // A name that calls for a number is not yet the whole event.
            for (QSpinBox* next : {m_ui->gold, m_ui->turnsAgo}) {
                if (next->isVisible()) {
                    next->setFocus(Qt::TabFocusReason);
                    return;
                }
            }
            emit submitted();
        });
    }
}

EventEditor::~EventEditor() = default;

void EventEditor::setGame(God god, GameVersions versions)
{
    if (m_god == god && m_versions == versions) {
        return;
    }
    m_god = god;
    m_versions = versions;
    const GameVersion version = usualOf(versions);
    const bool takesGold = traitsOf(version).acceptsGoldAndFood;
    const QSignalBlocker quiet(this);
    m_ui->offering->setNames(namesOf(allOfferings(versions)), tr("offering"));
    m_ui->offering->setUnlistedName(
        [=](const QString& typed) { return takesGold ? goldNameFor(typed) : std::nullopt; });
    m_ui->offering->setPlaceholderText(takesGold ? tr("A corpse, a food or gold") : tr("A corpse: type a few letters"));
    m_ui->incident->clear();
    for (const Incident incident : valuesOf<Incident>()) {
        if (const QString name = factsOf(incident, version).name;
            !name.isEmpty() && !factsOf(incident, version).hasAmount) {
            m_ui->incident->addItem(name, static_cast<int>(incident));
        }
    }
    m_messages.clear();
    showDetails();
}

void EventEditor::listMessages()
{
    if (!m_god || !m_messages.isEmpty()) {
        return;
    }
    QStringList names;
    for (const Message& message : allMessages(*m_god, moloch, m_versions)) {
        if (standsAlone(message.kind) && message.kind != MessageKind::Consumed && !message.otherGod) {
            names << pickerText(message);
            m_messages.insert(names.last(), message);
        }
    }
    m_ui->message->setNames(names, tr("message"));
}

void EventEditor::setRow(const Row& row)
{
    const Kind kind = std::visit(Overloaded{
                                     [&](const Offer& offer) {
                                         setOffering(offer.offering);
                                         return Kind::Offer;
                                     },
                                     [&](Pray pray) {
                                         m_ui->trouble->setCurrentText(troubleName(pray.trouble));
                                         return Kind::Pray;
                                     },
                                     [&](KillPet kill) {
                                         choose(m_ui->petDeath, kill.how);
                                         return Kind::KillPet;
                                     },
                                     [&](Wait wait) {
                                         m_ui->turns->setValue(wait.turns);
                                         return Kind::Wait;
                                     },
                                     [](Notice) { return Kind::Message; },
                                     [](Wish) { return Kind::Wish; },
                                     [](Helm) { return Kind::Helm; },
                                     [](const auto&) { return Kind::Gap; },
                                 },
                                 row.event);
    if (kind == Kind::Message && !row.seen.isEmpty()) {
        const Message& first = row.seen.first();
        listMessages();
        m_messages.insert(pickerText(first), first);
        m_ui->message->setNames(m_messages.keys(), tr("message"));
        m_ui->message->setText(pickerText(first));
        m_ui->turnsAgo->setValue(first.turnsAgo);
        m_ui->wishes->setValue(first.wishes);
    }
    choose(m_ui->kind, kind);
}

std::optional<Row> EventEditor::row() const
{
    const auto of = [](const Event& event) { return Row{.event = event}; };
    switch (chosenIn<Kind>(m_ui->kind)) {
    case Kind::Offer: {
        const auto offered = offering();
        return offered ? std::optional(of(Offer{*offered})) : std::nullopt;
    }
    case Kind::Message: {
        const auto seen = message();
        return seen ? std::optional(Row{.event = eventBehind(seen->kind), .seen = {*seen}}) : std::nullopt;
    }
    case Kind::Pray: {
        const bool known = m_ui->trouble->currentIndex() < m_ui->trouble->count() - 1;
        return of(Pray{known ? std::optional(chosenIn<Trouble>(m_ui->trouble)) : std::nullopt});
    }
    case Kind::Wait: return of(Wait{m_ui->turns->value()});
    case Kind::Wish: return of(Wish{});
    case Kind::KillPet: return of(KillPet{chosenIn<PetDeath>(m_ui->petDeath)});
    case Kind::Helm: return of(Helm{});
    case Kind::Incident:
        return Row{.seen = {wordedFor(messageOf(static_cast<Incident>(m_ui->incident->currentData().toInt())),
                                      usualOf(m_versions))}};
    case Kind::Gap: break;
    }
    return of(Gap{});
}

void EventEditor::explain()
{
    NamePicker* picker = chosenIn<Kind>(m_ui->kind) == Kind::Offer ? m_ui->offering : m_ui->message;
    picker->setFocus();
    picker->pick();
}

void EventEditor::clear()
{
    const bool wasTyping = isAncestorOf(focusWidget()) && focusWidget()->hasFocus();
    if (chosenIn<Kind>(m_ui->kind) != Kind::Message) {
        choose(m_ui->kind, Kind::Offer); // or its preview would stay, and read like a verdict on the new row
    }
    m_ui->offering->clear();
    m_ui->message->clear();
    m_ui->age->setValue(0);
    m_ui->pet->setChecked(false);
    m_ui->partlyEaten->setChecked(false);
    if (wasTyping && !m_ui->message->hasFocus()) {
        setFocus();
    }
}

void EventEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit submitted();
    } else {
        Flow::keyPressEvent(event);
    }
}

std::optional<Offering> EventEditor::offering() const
{
    auto offered = offeringCalled(m_ui->offering->name());
    if (auto* gold = offered ? std::get_if<Gold>(&*offered) : nullptr) {
        gold->amount = gold->amount ? gold->amount : knownValue(m_ui->gold);
    } else if (auto* corpse = offered ? std::get_if<Corpse>(&*offered) : nullptr) {
        corpse->age = knownValue(m_ui->age);
        corpse->pet = m_ui->pet->isChecked();
        corpse->partlyEaten = m_ui->partlyEaten->isChecked();
    }
    return offered;
}

std::optional<Message> EventEditor::message() const
{
    const auto name = m_ui->message->name();
    if (!name) {
        return std::nullopt;
    }
    Message seen = m_messages.value(*name);
    if (isReminder(seen.kind)) {
        seen.turnsAgo = m_ui->turnsAgo->value();
        seen.wishes = m_ui->wishes->value();
    }
    return seen;
}

void EventEditor::setOffering(const Offering& offering)
{
    const auto* gold = std::get_if<Gold>(&offering);
    const QString name = offeringName(gold ? Gold{} : offering);
    if (gold) {
        setKnownValue(m_ui->gold, gold->amount);
    } else if (const auto* corpse = std::get_if<Corpse>(&offering)) {
        QStringList names = namesOf(allOfferings(m_versions)) << name;
        names.removeDuplicates();
        m_ui->offering->setNames(names, tr("offering"));
        setKnownValue(m_ui->age, corpse->age);
        m_ui->pet->setChecked(corpse->pet);
        m_ui->partlyEaten->setChecked(corpse->partlyEaten);
    }
    m_ui->offering->setText(name);
    m_ui->offering->selectAll();
}

void EventEditor::showDetails()
{
    const auto kind = chosenIn<Kind>(m_ui->kind);
    if (kind == Kind::Message) {
        listMessages();
    }
    if (QWidget* first = kind == Kind::Offer ? static_cast<QWidget*>(m_ui->offering) : m_ui->kind;
        focusProxy() != first) {
        setFocusProxy(first);
    }

    const auto showFor = [kind](Kind wanted, const QWidgetList& inputs, bool needed = true) {
        for (QWidget* input : inputs) {
            input->setVisible(kind == wanted && needed);
        }
    };
    showFor(Kind::Offer, {m_ui->offering});
    showFor(Kind::Offer, {m_ui->gold}, offeringCalled(m_ui->offering->name()) == Offering(Gold{}));
    showFor(Kind::Offer, {m_ui->ageLabel, m_ui->age, m_ui->pet, m_ui->partlyEaten},
            std::holds_alternative<Corpse>(offering().value_or(Something{})));
    showFor(Kind::Pray, {m_ui->trouble});
    showFor(Kind::Message, {m_ui->message});
    showFor(Kind::Message, {m_ui->turnsAgo, m_ui->wishes}, isReminder(message().value_or(Message{}).kind));
    showFor(Kind::Wait, {m_ui->turns});
    showFor(Kind::KillPet, {m_ui->petDeath});
    showFor(Kind::Incident, {m_ui->incident});
}

} // namespace yendor::ui::pietypage
