#include "ui/staff/actioneditor.h"
#include "ui_actioneditor.h"

#include "core/common/inputerror.h"
#include "core/common/limits.h"
#include "core/staff/json.h"
#include "core/staff/spells.h"
#include "core/words/format.h"
#include "ui/staff/scope.h"
#include "ui/widgets/fieldhint.h"

#include <QKeyEvent>

namespace yendor::ui::staffpage {

namespace {

constexpr int unknownEnergy = -1;

int firstTurnOf(const State& state)
{
    return static_cast<int>(std::min<qint64>(state.turn.least, limits::amount));
}

} // namespace

ActionEditor::ActionEditor(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::StaffActionEditor>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->type);
    for (const ActionType type : valuesOf<ActionType>()) {
        m_ui->type->addItem(actionTitle(type));
    }
    m_ui->spell->setNames(spellNames(), tr("spell"));
    showFields();

    connect(m_ui->type, &QComboBox::currentIndexChanged, this, &ActionEditor::showFields);
    connect(m_ui->turn, &QSpinBox::valueChanged, this, &ActionEditor::suggestEnergy);
    for (const NumberBox* box : {m_ui->amount, m_ui->turn, m_ui->energyThen}) {
        connect(box, &QSpinBox::valueChanged, this, &ActionEditor::entryChanged);
    }
    connect(m_ui->spell, &NamePicker::nameChanged, this, &ActionEditor::entryChanged);
    connect(m_ui->amulet, &QCheckBox::toggled, this, &ActionEditor::entryChanged);
    connect(m_ui->failed, &QCheckBox::toggled, this, &ActionEditor::entryChanged);
    connect(m_ui->spell, &NamePicker::picked, this, &ActionEditor::submitted);
    connect(m_ui->submit, &QPushButton::clicked, this, &ActionEditor::submitted);
    connect(m_ui->cancel, &QPushButton::clicked, this, &ActionEditor::cancelled);
}

ActionEditor::~ActionEditor() = default;

Entry ActionEditor::entry() const
{
    const int turn = m_ui->turn->value();
    if (type() == ActionType::Wait) {
        if (turn < firstTurnOf(m_state)) {
            throw InputError(tr("It is already turn %1.").arg(format::number(m_state.turn.least)));
        }
        return {{type(), turn - firstTurnOf(m_state)}};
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

void ActionEditor::startAfter(const State& state)
{
    const QSignalBlocker quiet(this);
    m_state = state;
    m_ui->turn->setValue(firstTurnOf(state));
    m_suggestedEnergy = m_ui->energyThen->value();
    suggestEnergy();
    m_ui->submit->setText(tr("&Add"));
    m_ui->cancel->hide();
}

void ActionEditor::beginEditing(const Entry& entry, const State& state)
{
    startAfter(state);
    const Action& action = entry.action;
    m_ui->type->setCurrentIndex(static_cast<int>(action.type));
    m_ui->turn->setValue(entry.turn.value_or(1));
    m_ui->energyThen->setValue(entry.energy.value_or(m_suggestedEnergy));
    m_ui->amount->setValue(action.amount);
    m_ui->spell->setText(action.spell);
    m_ui->amulet->setChecked(action.amulet);
    m_ui->failed->setChecked(action.failed);
    m_ui->submit->setText(tr("S&ave"));
    m_ui->cancel->show();
    setFocus();
    if (NumberBox* box = m_ui->turn->isVisible() ? m_ui->turn : m_ui->amount; box->isVisible()) {
        box->setFocus();
        box->selectAll();
    }
}

void ActionEditor::complain(const QString& problem)
{
    const bool spell = type() == ActionType::Cast && !m_ui->spell->name();
    QWidget* field = spell ? static_cast<QWidget*>(m_ui->spell) : m_ui->turn;
    field = field->isVisible() ? field : m_ui->type;
    field->setFocus();
    FieldHint::showBeside(field, problem);
}

void ActionEditor::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        (m_ui->cancel->hasFocus() ? m_ui->cancel : m_ui->submit)->click();
    } else if (event->matches(QKeySequence::Cancel) && m_ui->cancel->isVisible()) {
        emit cancelled();
    } else {
        QWidget::keyPressEvent(event);
    }
}

ActionType ActionEditor::type() const
{
    return static_cast<ActionType>(m_ui->type->currentIndex());
}

int ActionEditor::suggestedAmount() const
{
    using enum ActionType;
    switch (type()) {
    case SetEnergy: return static_cast<int>(m_state.energy.least);
    case Enchant: return m_state.enchantment + 1;
    case SetHp: return static_cast<int>(m_state.hp.least);
    case SetMaxEnergy: return m_state.hero.maxEnergy;
    case SetLevel: return m_state.hero.level + 1;
    case SetTurn: return firstTurnOf(m_state);
    case SetIntelligence: return m_state.hero.intelligence;
    case SetWisdom: return m_state.hero.wisdom;
    default: return 100;
    }
}

void ActionEditor::suggestEnergy()
{
    const int turns = m_ui->turn->value() - firstTurnOf(m_state);
    const Range energy = act(m_state, {ActionType::Wait, std::max(0, turns)}).after.energy;
    if (m_ui->energyThen->value() == m_suggestedEnergy) {
        m_suggestedEnergy = energy.isExact() && turns >= 0 ? static_cast<int>(energy.least) : unknownEnergy;
        m_ui->energyThen->setValue(m_suggestedEnergy);
    }
}

void ActionEditor::showFields()
{
    const bool waiting = type() == ActionType::Wait;
    for (QWidget* field : QWidgetList{m_ui->spell, m_ui->amulet, m_ui->failed}) {
        field->setVisible(type() == ActionType::Cast);
    }
    m_ui->when->setVisible(isUse(type()) || waiting);
    m_ui->turnLabel->setText(waiting ? tr("until turn") : tr("on turn"));
    m_ui->with->setVisible(isUse(type()));

    const auto amounts = amountsOf(type());
    m_ui->amount->setVisible(amounts && !isUse(type()) && !waiting);
    if (amounts) {
        m_ui->amount->setRange(static_cast<int>(amounts->least), static_cast<int>(amounts->most));
        m_ui->amount->setShowsSign(type() == ActionType::Enchant);
        m_ui->amount->setValue(suggestedAmount());
    }
    emit entryChanged();
}

} // namespace yendor::ui::staffpage
