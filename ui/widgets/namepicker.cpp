#include "ui/widgets/namepicker.h"

#include "core/common/names.h"
#include "core/words/search.h"
#include "ui/widgets/fieldhint.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

namespace yendor::ui {

NamePicker::NamePicker(QWidget* parent)
    : QLineEdit(parent), m_matches(new QStringListModel(this)), m_completer(new QCompleter(m_matches, this))
{
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(10);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &QLineEdit::setText);
    connect(m_completer, qOverload<const QString&>(&QCompleter::highlighted), this, &NamePicker::nameChanged);
    connect(this, &QLineEdit::textEdited, this, [this](const QString& typed) {
        if (typed.trimmed().isEmpty()) {
            m_completer->popup()->hide();
        } else {
            showMatches();
        }
    });
    connect(this, &QLineEdit::textChanged, this, [this] {
        FieldHint::showBeside(this, {});
        emit nameChanged();
    });
}

void NamePicker::setNames(const QStringList& names, const QString& kind)
{
    m_names = names;
    m_kind = kind;
}

std::optional<QString> NamePicker::name() const
{
    if (m_matches->rowCount() > 0) {
        if (const QAbstractItemView* list = m_completer->popup(); list->isVisible() && list->currentIndex().isValid()) {
            return list->currentIndex().data().toString();
        }
    }
    const QStringList found = text().trimmed().isEmpty() ? QStringList() : matches();
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QString NamePicker::problem() const
{
    if (text().trimmed().isEmpty() || name()) {
        return {};
    }
    const auto nearest = nearestName(text(), m_names);
    return tr("No %1 is called %2.").arg(m_kind, inQuotes(text().trimmed()))
           + (nearest ? tr(" Did you mean %1?").arg(inQuotes(*nearest)) : QString());
}

void NamePicker::pick()
{
    const auto chosen = name();
    m_completer->popup()->hide();
    if (chosen) {
        setText(*chosen);
        emit picked(*chosen);
    } else {
        FieldHint::showBeside(this, text().trimmed().isEmpty() ? tr("Type a few letters of the name.") : problem());
    }
}

void NamePicker::keyPressEvent(QKeyEvent* event)
{
    const bool listShown = m_completer->popup()->isVisible();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        pick();
        event->accept();
    } else if (event->key() == Qt::Key_Down && !listShown) {
        showMatches();
    } else if (listShown && (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)) {
        const QString chosen = name().value_or(text());
        m_completer->popup()->hide();
        setText(chosen);
        focusNextPrevChild(event->key() == Qt::Key_Tab);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

QStringList NamePicker::matches() const
{
    const auto unlisted = m_unlistedName ? m_unlistedName(text().simplified()) : std::nullopt;
    return (unlisted ? QStringList(*unlisted) : QStringList()) + namesMatching(text(), m_names);
}

void NamePicker::showMatches()
{
    m_matches->setStringList(matches());
    if (m_matches->rowCount() == 0) {
        m_completer->popup()->hide();
        return;
    }
    m_completer->complete();
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

} // namespace yendor::ui
