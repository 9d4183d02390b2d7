#include "ui/staff/setuppanel.h"
#include "ui_setuppanel.h"

#include "core/game/updatehero.h"
#include "ui/staff/scope.h"

namespace yendor::ui::staffpage {

SetupPanel::SetupPanel(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::StaffSetupPanel>())
{
    m_ui->setupUi(this);
    m_ui->role->addItems(keysOf<piety::Role>());
    connect(m_ui->editSetup, &QPushButton::toggled, m_ui->fields, &QWidget::setVisible);
    connect(m_ui->heading, &Columns::stackedChanged, this, [this](bool stacked) {
        m_ui->heroLine->setAlignment(Qt::AlignVCenter | (stacked ? Qt::AlignLeft : Qt::AlignRight));
    });

    const auto follow = [this](auto* field, auto signal, const QString& what, auto set) {
        connect(field, signal, this,
                [=, this](int value) { emit edited(what, [=](Game& game) { set(game, value); }); });
    };
    const auto number = &QSpinBox::valueChanged;
    const auto choice = &QComboBox::currentIndexChanged;
    const auto flag = &QCheckBox::toggled;
    const auto ofStaff = [](int Start::* figure) { return [=](Game& game, int n) { game.staff.start.*figure = n; }; };
    const auto ofHero = [](std::optional<int> Status::* figure) {
        return [=](Game& game, int n) {
            Status news;
            news.*figure = n;
            updateHero(game, news);
        };
    };

    follow(m_ui->enchantment, number, tr("the enchantment"), ofStaff(&Start::enchantment));
    follow(m_ui->stored, number, tr("the stored energy"), [](Game& game, int n) {
        Range& stored = game.staff.start.stored;
        stored = {n, stored.isExact() ? n : std::max<qint64>(n, stored.most)};
    });
    follow(m_ui->storedMost, number, tr("the most stored"),
           [](Game& game, int n) { game.staff.start.stored.most = n; });
    follow(m_ui->startTurn, number, tr("the turn"), [](Game& game, int n) {
        game.staff.start.turn = n;
        if (game.staff.actions.isEmpty()) { // the start is the present until something happens
            updateHero(game, {.turn = n});
        }
    });
    follow(m_ui->idle, number, tr("the turns unused"), ofStaff(&Start::idle));
    follow(m_ui->recharges, number, tr("the past overflows"), ofStaff(&Start::recharges));
    follow(m_ui->reading, choice, tr("the cost of an overflow"),
           [](Game& game, int n) { game.staff.reading = static_cast<Reading>(n); });
    follow(m_ui->regenerates, flag, tr("regeneration"), [](Game& game, int on) { game.staff.regenerates = on != 0; });

    follow(m_ui->energy, number, tr("the energy"), ofHero(&Status::energy));
    follow(m_ui->maxEnergy, number, tr("the maximum energy"), ofHero(&Status::maxEnergy));
    follow(m_ui->hp, number, tr("the hit points"), ofHero(&Status::hp));
    follow(m_ui->level, number, tr("the level"), ofHero(&Status::level));
    follow(m_ui->intelligence, number, tr("Intelligence"), ofHero(&Status::intelligence));
    follow(m_ui->wisdom, number, tr("Wisdom"), ofHero(&Status::wisdom));
    follow(m_ui->role, choice, tr("the role"), [](Game& game, int n) {
        const auto role = static_cast<piety::Role>(n);
        game.staff.hero.wizard = role == piety::Role::Wizard; // a role never changes
        updateHero(game, {.role = role});
    });
    follow(m_ui->stressed, flag, tr("the load"), [](Game& game, int on) {
        updateHero(game, {.encumbrance = on != 0 ? Encumbrance::Stressed : Encumbrance::Unencumbered});
    });
    follow(m_ui->eye, flag, tr("the Eye"), [](Game& game, int on) {
        if (game.staff.actions.isEmpty()) {
            game.staff.hero.eye = on != 0;
        } else {
            putAction(game.staff, {on != 0 ? ActionType::TakeEye : ActionType::DropEye});
        }
    });
}

SetupPanel::~SetupPanel() = default;

void SetupPanel::showGame(const Game& game, const State& now)
{
    const Start& start = game.staff.start;
    const Hero& hero = now.hero;
    m_ui->title->setText(staffTitle(now.enchantment));
    m_ui->heroLine->setText(heroLine(now, hero == Hero() && !game.status.maxEnergy));

    m_ui->enchantment->setValue(start.enchantment);
    m_ui->stored->setValue(static_cast<int>(start.stored.least));
    m_ui->storedMost->setMinimum(static_cast<int>(start.stored.least));
    m_ui->storedMost->setValue(static_cast<int>(start.stored.most));
    m_ui->startTurn->setValue(start.turn);
    m_ui->idle->setValue(start.idle);
    m_ui->recharges->setValue(start.recharges);
    m_ui->reading->setCurrentIndex(static_cast<int>(game.staff.reading));
    m_ui->regenerates->setChecked(game.staff.regenerates);

    m_ui->energy->setValue(static_cast<int>(now.energy.least));
    m_ui->maxEnergy->setMinimum(static_cast<int>(now.energy.least));
    m_ui->maxEnergy->setValue(hero.maxEnergy);
    m_ui->hp->setValue(static_cast<int>(now.hp.least));
    const auto role = game.status.role;
    const int otherRole = role && role != piety::Role::Wizard ? static_cast<int>(*role) : -1;
    m_ui->role->setCurrentIndex(hero.wizard ? static_cast<int>(piety::Role::Wizard) : otherRole);
    m_ui->level->setValue(hero.level);
    m_ui->intelligence->setValue(hero.intelligence);
    m_ui->wisdom->setValue(hero.wisdom);
    m_ui->stressed->setChecked(hero.encumbrance == Encumbrance::Stressed);
    m_ui->eye->setChecked(hero.eye);
}

} // namespace yendor::ui::staffpage
