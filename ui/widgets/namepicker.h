#pragma once

#include <QLineEdit>

#include <functional>
#include <optional>

class QStringListModel;

namespace yendor::ui {

/// Picks one of many names by a few letters from anywhere in it. The list that drops down has the best match first,
/// and Enter takes it. Down opens the list of an empty field.
class NamePicker : public QLineEdit
{
    Q_OBJECT

public:
    explicit NamePicker(QWidget* parent = nullptr);

    /// `kind` words the error: "corpse or food" gives `No corpse or food is called "jakal". Did you mean "jackal"?`
    void setNames(const QStringList& names, const QString& kind);
    /// For names that no list can hold, such as amounts: gives the one that a typed text stands for, if any.
    using UnlistedName = std::function<std::optional<QString>(const QString& typed)>;
    void setUnlistedName(UnlistedName nameFor) { m_unlistedName = std::move(nameFor); }

    /// The name that Enter would take; nothing if the field is empty or matches none.
    [[nodiscard]] std::optional<QString> name() const;
    /// Why there is no name(), with the nearest one. Empty if there is one, or if the field is empty.
    [[nodiscard]] QString problem() const;
    /// What Enter does: completes the text and emits picked(), or else shows problem() beside the field.
    void pick();

signals:
    /// name() may have changed: the text was edited, or another row of the list is current.
    void nameChanged();
    /// By Enter, once. A click on the list only completes the text.
    void picked(const QString& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QStringList matches() const;
    void showMatches();

    QStringList m_names;
    QString m_kind;
    UnlistedName m_unlistedName;
    QStringListModel* m_matches;
    QCompleter* m_completer;
};

} // namespace yendor::ui
