import { useContext, useState } from "preact/hooks";
import { type ItemView, request, type ShelfView } from "../api.ts";
import { ItemSheet } from "../forms/FormSheet.tsx";
import { Button } from "../ui/Button.tsx";
import { download } from "../ui/files.tsx";
import { GameId } from "../ui/game.ts";
import { Confirm, Sheet } from "../ui/Sheet.tsx";
import { attempt } from "../ui/toasts.tsx";

export function Shelf({ shelf, onChange }: { shelf: ShelfView; onChange(): unknown }) {
  const game = useContext(GameId);
  const [open, setOpen] = useState<
    { to: "edit"; item?: ItemView } | { to: "manage" | "delete"; item: ItemView }
  >();
  const close = () => setOpen(undefined);
  const address = (item: ItemView) => ({ game, shelf: shelf.id, item: item.id });
  return (
    <section>
      <h2>{shelf.title}</h2>
      <ul class="picked">
        {shelf.items.map((item) => (
          <li key={item.id}>
            <Button
              class="plain"
              note={item.note}
              disabled={item.damaged}
              onClick={() => setOpen({ to: "edit", item })}
            >
              {item.name}
            </Button>
            <Button
              icon="more"
              label={`Manage ${item.name}`}
              onClick={() => setOpen({ to: "manage", item })}
            />
          </li>
        ))}
      </ul>
      <Button class="chip" icon="plus" onClick={() => setOpen({ to: "edit" })}>New {shelf.singular}</Button>
      {open?.to === "edit" && (
        <ItemSheet shelf={shelf.id} item={open.item?.id} onSaved={onChange} onClose={close} />
      )}
      {open?.to === "manage" && (
        <Sheet title={open.item.name} onClose={close}>
          <div class="menu">
            {shelf.exports.map((label) => (
              <Button
                key={label}
                onClick={() =>
                  attempt(async () =>
                    download(await request("export-item", { ...address(open.item), export: label }))
                  )}
              >
                {label}
              </Button>
            ))}
            <Button onClick={() => setOpen({ to: "delete", item: open.item })}>Delete</Button>
          </div>
        </Sheet>
      )}
      {open?.to === "delete" && (
        <Confirm
          title={`Delete ${open.item.name}?`}
          verb="Delete for good"
          onConfirm={() =>
            attempt(async () => (await request("delete-item", address(open.item)), onChange()))}
          onClose={close}
        >
          Games that use it keep their own copy.
        </Confirm>
      )}
    </section>
  );
}
