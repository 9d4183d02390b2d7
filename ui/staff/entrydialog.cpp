#include "ui/staff/entrydialog.h"
#include "ui_entrydialog.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/staff/json.h"
#include "core/staff/spells.h"
#include "core/words/format.h"
#include "core/words/staff/actionadvice.h"
#include "ui/staff/scope.h"

namespace yendor::ui::staffpage {

namespace {

constexpr int unknownEnergy = -1;

} // namespace

EntryDialog::EntryDialog(Timeline timeline, ActionType type, std::optional<Span> row, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::StaffEntryDialog>()), m_timeline(std::move(timeline)), m_row(row)
{
    m_ui->setupUi(this);
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    Timeline past = m_timeline;
    past.actions.resize(row ? row->first : past.actions.size());
    m_state = endOf(past);
    for (const ActionType each : valuesOf<ActionType>()) {
        if (each != ActionType::Rest) {
            m_ui->type->addItem(actionTitle(each));
        }
    }
    m_ui->type->setCurrentIndex(static_cast<int>(type));
    m_ui->spell->setNames(spellNames(), tr("spell"));
    m_ui->spell->setText(m_timeline.spell);
    m_ui->amulet->setChecked(m_timeline.amulet);
    m_ui->turn->setValue(firstTurn());
    suggestEnergy();
    showFields();
    NumberBox* first = m_ui->turn->isHidden() ? m_ui->amount : m_ui->turn;
    first->setFocus();
    first->selectAll();

    connect(m_ui->type, &QComboBox::currentIndexChanged, this, &EntryDialog::showFields);
    connect(m_ui->turn, &QSpinBox::valueChanged, this, &EntryDialog::suggestEnergy);
    for (const NumberBox* box : {m_ui->amount, m_ui->turn, m_ui->energyThen}) {
        connect(box, &QSpinBox::valueChanged, this, &EntryDialog::showPreview);
    }
    connect(m_ui->spell, &NamePicker::nameChanged, this, &EntryDialog::showPreview);
    connect(m_ui->amulet, &QCheckBox::toggled, this, &EntryDialog::showPreview);
    connect(m_ui->failed, &QCheckBox::toggled, this, &EntryDialog::showPreview);
    connect(m_ui->spell, &NamePicker::picked, this, &EntryDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &EntryDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &EntryDialog::reject);
}

EntryDialog::~EntryDialog() = default;

Entry EntryDialog::entry() const
{
    const int turn = m_ui->turn->value();
    if (type() == ActionType::Wait) {
        if (turn < firstTurn()) {
            throw InputError(tr("It is already turn %1.").arg(format::number(m_state.turn.least)));
        }
        return {{type(), turn - firstTurn()}};
    }
    if (!isUse(type())) {
        return {{type(), amountsOf(type()) ? m_ui->amount->value() : 0}};
    }
    const int energy = m_ui->energyThen->value();
    Entry use{{type()}, turn, energy == unknownEnergy ? std::nullopt : std::optional(energy)};
    if (type() == ActionType::Cast) {
        const Spell* spell = findSpell(m_ui->spell->name().value_or(QString()));
        if (!spell) {
            throw InputError(m_ui->spell->text().trimmed().isEmpty() ? tr("Type a few letters of the spell.")
                                                                     : m_ui->spell->problem());
        }
        use.action = {type(), spell->cost(), spell->name, m_ui->amulet->isChecked(), m_ui->failed->isChecked()};
    }
    return use;
}

void EntryDialog::setEntry(const Entry& entry)
{
    const Action& action = entry.action;
    m_ui->turn->setValue(entry.turn.value_or(1));
    m_ui->energyThen->setValue(entry.energy.value_or(m_suggestedEnergy));
    m_ui->amount->setValue(action.amount);
    m_ui->spell->setText(action.spell);
    m_ui->amulet->setChecked(action.amulet);
    m_ui->failed->setChecked(action.failed);
    showPreview();
}

void EntryDialog::accept()
{
    if (isVisible() && showPreview()) {
        QDialog::accept();
    }
}

int EntryDialog::firstTurn() const
{
    return static_cast<int>(std::min<qint64>(m_state.turn.least, limits::amount));
}

ActionType EntryDialog::type() const
{
    return static_cast<ActionType>(m_ui->type->currentIndex());
}

int EntryDialog::suggestedAmount() const
{
    using enum ActionType;
    switch (type()) {
    case SetEnergy: return static_cast<int>(m_state.energy.least);
    case Enchant: return m_state.enchantment + 1;
    case SetHp: return static_cast<int>(m_state.hp.least);
    case SetMaxEnergy: return m_state.hero.maxEnergy;
    case SetLevel: return m_state.hero.level + 1;
    case SetTurn: return firstTurn();
    case SetIntelligence: return m_state.hero.intelligence;
    case SetWisdom: return m_state.hero.wisdom;
    default: return 100;
    }
}

void EntryDialog::suggestEnergy()
{
    const int turns = m_ui->turn->value() - firstTurn();
    const Range energy = act(m_state, {ActionType::Wait, std::max(0, turns)}).after.energy;
    if (m_ui->energyThen->value() == m_suggestedEnergy) {
        m_suggestedEnergy = energy.isExact() && turns >= 0 ? static_cast<int>(energy.least) : unknownEnergy;
        m_ui->energyThen->setValue(m_suggestedEnergy);
    }
}

void EntryDialog::showFields()
{
    const bool waiting = type() == ActionType::Wait;
    const auto amounts = amountsOf(type());
    for (QWidget* field : QWidgetList{m_ui->spell, m_ui->amulet, m_ui->failed}) {
        m_ui->fields->setRowVisible(field, type() == ActionType::Cast);
    }
    m_ui->fields->setRowVisible(m_ui->turn, isUse(type()) || waiting);
    m_ui->fields->setRowVisible(m_ui->energyThen, isUse(type()));
    m_ui->fields->setRowVisible(m_ui->amount, amounts && !isUse(type()) && !waiting);
    m_ui->turnLabel->setText(waiting ? tr("Until &turn") : tr("On &turn"));
    if (amounts) {
        m_ui->amount->setRange(static_cast<int>(amounts->least), static_cast<int>(amounts->most));
        m_ui->amount->setShowsSign(type() == ActionType::Enchant);
        m_ui->amount->setValue(suggestedAmount());
    }
    showPreview();
}

bool EntryDialog::showPreview()
{
    try {
        const Entry typed = entry();
        const Advice advice = previewAdvice(previewOf(verdictOn(leadUpTo(m_timeline, typed, m_row)), typed.action));
        m_ui->preview->setText(advice.headline);
        m_ui->preview->setTone(advice.tone);
        return true;
    } catch (const InputError& error) {
        m_ui->preview->setText(error.message());
        m_ui->preview->setTone(Tone::Warning);
        return false;
    }
}

} // namespace yendor::ui::staffpage
