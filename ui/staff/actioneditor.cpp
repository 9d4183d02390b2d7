#include "ui/staff/actioneditor.h"
#include "ui_actioneditor.h"

#include "core/staff/json.h"
#include "core/staff/spells.h"
#include "core/words/format.h"
#include "ui/staff/scope.h"
#include "ui/widgets/fieldhint.h"

#include <QKeyEvent>

namespace yendor::ui::staffpage {

ActionEditor::ActionEditor(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::StaffActionEditor>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->type);
    for (const staff::ActionType type : valuesOf<staff::ActionType>()) {
        m_ui->type->addItem(actionTitle(type));
    }
    m_ui->spell->setNames(staff::spellNames(), tr("spell"));
    showFields();
    endEditing();

    connect(m_ui->type, &QComboBox::currentIndexChanged, this, &ActionEditor::showFields);
    connect(m_ui->until, &QCheckBox::toggled, this, &ActionEditor::showFields);
    connect(m_ui->spell, &NamePicker::nameChanged, this, &ActionEditor::actionChanged);
    connect(m_ui->amount, &QSpinBox::valueChanged, this, &ActionEditor::actionChanged);
    connect(m_ui->amulet, &QCheckBox::toggled, this, &ActionEditor::actionChanged);
    connect(m_ui->failed, &QCheckBox::toggled, this, &ActionEditor::actionChanged);
    connect(m_ui->spell, &NamePicker::picked, this, &ActionEditor::submit);
    connect(m_ui->submit, &QPushButton::clicked, this, &ActionEditor::submit);
    connect(m_ui->cancel, &QPushButton::clicked, this, &ActionEditor::cancelled);
}

ActionEditor::~ActionEditor() = default;

std::optional<staff::Action> ActionEditor::action() const
{
    if (waitsUntilTurn()) {
        const qint64 turns = m_ui->amount->value() - m_state.turn.least;
        return turns < 0 ? std::nullopt : std::optional(staff::Action{type(), static_cast<int>(turns)});
    }
    if (type() != staff::ActionType::Cast) {
        return staff::Action{.type = type(), .amount = staff::amountsOf(type()) ? m_ui->amount->value() : 0};
    }
    const staff::Spell* spell = staff::findSpell(m_ui->spell->name().value_or(QString()));
    if (!spell) {
        return std::nullopt;
    }
    return staff::Action{type(), spell->cost(), spell->name, m_ui->amulet->isChecked(), m_ui->failed->isChecked()};
}

QString ActionEditor::problem() const
{
    if (waitsUntilTurn()) {
        return tr("It is already turn %1.").arg(format::number(m_state.turn.least));
    }
    return tr("Type a few letters of the spell.");
}

void ActionEditor::beginEditing(const staff::Action& action)
{
    m_ui->until->setChecked(false);
    m_ui->type->setCurrentIndex(static_cast<int>(action.type));
    if (action.type == staff::ActionType::Cast) {
        m_ui->spell->setText(action.spell);
        m_ui->amulet->setChecked(action.amulet);
        m_ui->failed->setChecked(action.failed);
        m_ui->spell->setFocus();
        m_ui->spell->selectAll();
    } else if (staff::amountsOf(action.type)) {
        m_ui->amount->setValue(action.amount);
        m_ui->amount->setFocus();
        m_ui->amount->selectAll();
    } else {
        setFocus();
    }
    m_ui->submit->setText(tr("S&ave row"));
    m_ui->cancel->show();
}

void ActionEditor::endEditing()
{
    m_ui->submit->setText(tr("&Add"));
    m_ui->cancel->hide();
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

staff::ActionType ActionEditor::type() const
{
    return static_cast<staff::ActionType>(m_ui->type->currentIndex());
}

bool ActionEditor::waitsUntilTurn() const
{
    return type() == staff::ActionType::Wait && m_ui->until->isChecked();
}

int ActionEditor::suggestedAmount() const
{
    if (waitsUntilTurn()) {
        return static_cast<int>(std::min<qint64>(m_state.turn.least, m_ui->amount->maximum()));
    }
    using enum staff::ActionType;
    switch (type()) {
    case SetEnergy: return static_cast<int>(m_state.energy.least);
    case Enchant: return m_state.enchantment + 1;
    case SetHp: return static_cast<int>(m_state.hp.least);
    case SetMaxEnergy: return m_state.hero.maxEnergy;
    case SetLevel: return m_state.hero.level + 1;
    case SetTurn: return static_cast<int>(std::min<qint64>(m_state.turn.least, m_ui->amount->maximum()));
    case SetIntelligence: return m_state.hero.intelligence;
    case SetWisdom: return m_state.hero.wisdom;
    default: return 100;
    }
}

void ActionEditor::showFields()
{
    const bool casting = type() == staff::ActionType::Cast;
    m_ui->spell->setVisible(casting);
    m_ui->amulet->setVisible(casting);
    m_ui->failed->setVisible(casting);
    m_ui->until->setVisible(type() == staff::ActionType::Wait);

    const auto amounts = staff::amountsOf(type());
    m_ui->amount->setVisible(amounts && !casting);
    if (amounts) {
        const bool waiting = type() == staff::ActionType::Wait && !waitsUntilTurn();
        m_ui->amount->setRange(static_cast<int>(amounts->least), static_cast<int>(amounts->most));
        m_ui->amount->setShowsSign(type() == staff::ActionType::Enchant);
        m_ui->amount->setPrefix(waitsUntilTurn() ? tr("until ") : waiting ? QString() : tr("to "));
        m_ui->amount->setSuffix(waiting ? tr(" turns") : QString());
        m_ui->amount->setAccessibleName(waitsUntilTurn() ? tr("Turn to wait until")
                                        : waiting        ? tr("Turns to wait")
                                                         : tr("New value"));
        m_ui->amount->setValue(suggestedAmount());
    }
    emit actionChanged();
}

void ActionEditor::submit()
{
    if (const auto chosen = action()) {
        emit submitted(*chosen);
        return;
    }
    QWidget* field = waitsUntilTurn() ? static_cast<QWidget*>(m_ui->amount) : m_ui->spell;
    const QString misspelling = field == m_ui->spell ? m_ui->spell->problem() : QString();
    field->setFocus();
    FieldHint::showBeside(field, misspelling.isEmpty() ? problem() : misspelling);
}

} // namespace yendor::ui::staffpage
